#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <variant>

#include "base/bytes.h"
#include "base/result.h"

struct sqlite3;
struct sqlite3_stmt;

namespace sotto {

/// A profile's SQLite file, whose failures come as sentences. For one thread at a time.
class Database {
public:
    using Value = std::variant<std::int64_t, ByteView>;

    /// Valid, with the views it gives, only inside the handler that receives it.
    class Row {
    public:
        explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
        [[nodiscard]] std::int64_t integer(int column) const;
        [[nodiscard]] ByteView bytes(int column) const;

    private:
        sqlite3_stmt* statement_;
    };
    using RowHandler = std::function<void(const Row&)>;

    /// Never makes the file, and neither reads nor writes it yet.
    static Result<Database> open(const std::filesystem::path& file);

    /// Runs any number of statements, without parameters.
    Result<> execute(const std::string& script);
    /// Runs one statement, with a value for each `?`.
    Result<> query(const char* sql, std::initializer_list<Value> values,
                   const RowHandler& onRow = {});
    /// The first column of a statement's last row, or 0 if it has none.
    Result<std::int64_t> integer(const char* sql);

    /// Does all of `work` or none of it, with other writers locked out. On success the change is
    /// on the disk. Transactions do not nest.
    Result<> transaction(const std::function<Result<>()>& work);

    /// Lets `work` see the file as it is at one moment.
    Result<> reading(const std::function<Result<>()>& work);

    [[nodiscard]] const std::string& name() const { return name_; }
    /// For faults in the content that only the caller can see.
    [[nodiscard]] tl::unexpected<Message> damaged() const;
    [[nodiscard]] tl::unexpected<Message> foreign() const;
    [[nodiscard]] tl::unexpected<Message> empty() const;
    /// Whether it is one of those three, and so no passing trouble.
    static bool isDamage(const Message& fault);

private:
    struct Close {
        void operator()(sqlite3* handle) const;
    };

    Database() = default;
    [[nodiscard]] Result<> check(int status) const;

    std::unique_ptr<sqlite3, Close> handle_;
    std::string name_;
};

}  // namespace sotto

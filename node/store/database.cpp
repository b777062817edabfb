#include "store/database.h"

#include <sqlite3.h>

namespace sotto {
namespace {

/// Far longer than any transaction of ours, even on a slow disk.
constexpr int kBusyTimeoutMs = 10'000;

int bind(sqlite3_stmt* statement, int index, const Database::Value& value) {
    if (const auto* bytes = std::get_if<ByteView>(&value)) {
        // A null pointer would bind NULL instead of an empty blob.
        if (bytes->empty()) return sqlite3_bind_zeroblob(statement, index, 0);
        return sqlite3_bind_blob64(statement, index, bytes->data(), bytes->size(), SQLITE_STATIC);
    }
    return sqlite3_bind_int64(statement, index, std::get<std::int64_t>(value));
}

}  // namespace

std::int64_t Database::Row::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

ByteView Database::Row::bytes(int column) const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void Database::Close::operator()(sqlite3* handle) const {
    sqlite3_close(handle);
}

Result<Database> Database::open(const std::filesystem::path& file) {
    Database database;
    const std::u8string utf8 = file.u8string();
    database.name_.assign(utf8.begin(), utf8.end());

    // SQLite would take a relative name that begins with "file:" for a URI.
    const std::string literal = (database.name_.starts_with("file:") ? "./" : "") + database.name_;
    sqlite3* handle = nullptr;
    const int status = sqlite3_open_v2(literal.c_str(), &handle, SQLITE_OPEN_READWRITE, nullptr);
    database.handle_.reset(handle);
    if (auto opened = database.check(status); !opened) return failure(opened.error());
    sqlite3_busy_timeout(handle, kBusyTimeoutMs);
    return database;
}

Result<> Database::execute(const std::string& script) {
    return check(sqlite3_exec(handle_.get(), script.c_str(), nullptr, nullptr, nullptr));
}

Result<> Database::query(const char* sql, std::initializer_list<Value> values,
                         const RowHandler& onRow) {
    sqlite3_stmt* statement = nullptr;
    int status = sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);

    int index = 0;
    for (const Value& value : values) {
        if (status == SQLITE_OK) status = bind(statement, ++index, value);
    }
    if (status != SQLITE_OK) return check(status);
    while ((status = sqlite3_step(statement)) == SQLITE_ROW) {
        if (onRow) onRow(Row(statement));
    }
    return check(status);
}

Result<std::int64_t> Database::integer(const char* sql) {
    std::int64_t value = 0;
    return query(sql, {}, [&](const Row& row) { value = row.integer(0); }).map([&] {
        return value;
    });
}

Result<> Database::transaction(const std::function<Result<>()>& work) {
    // EXTRA also syncs the folder once the journal is gone; without that, a power cut can undo
    // a commit.
    auto begun = execute("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    if (!begun) return begun;
    auto done = work().and_then([&] { return execute("COMMIT"); });
    // After some errors SQLite has rolled back already, so this one's failure means nothing.
    if (!done) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return done;
}

Result<> Database::reading(const std::function<Result<>()>& work) {
    auto done = execute("BEGIN").and_then(work);
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    return done;
}

tl::unexpected<Message> Database::damaged() const {
    return failure(Code::ProfileDamaged, name_);
}

tl::unexpected<Message> Database::foreign() const {
    return failure(Code::NotAProfile, name_);
}

tl::unexpected<Message> Database::empty() const {
    return failure(Code::ProfileEmpty, name_);
}

bool Database::isDamage(const Message& fault) {
    return fault.code == Code::ProfileDamaged || fault.code == Code::NotAProfile ||
           fault.code == Code::ProfileEmpty;
}

Result<> Database::check(int status) const {
    switch (status) {
        case SQLITE_OK:
        case SQLITE_DONE: return {};
        case SQLITE_NOTADB: return foreign();
        case SQLITE_ERROR:  // our statements are fixed, so the tables are not what they should be
        case SQLITE_CORRUPT: return damaged();
        case SQLITE_BUSY: return failure(Code::ProfileLocked, name_);
        case SQLITE_FULL: return failure(Code::DiskFull, name_);
        default: return failure(Code::ProfileUnusable, name_, sqlite3_errstr(status));
    }
}

}  // namespace sotto

#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

/// Replicated data types whose merges commute, and that use no clock.
namespace sotto::ledger {

/// An enable-wins flag: lowering it undoes only the raisings that this computer has heard of.
struct Flag {
    struct Mark {
        std::uint64_t raised = 0;
        std::uint64_t lowered = 0;
    };

    [[nodiscard]] bool isUp() const;
    void set(bool up, std::uint64_t computer);
    void merge(const Flag& other);

    std::map<std::uint64_t, Mark> marks{};
};

/// A last-writer-wins register on a Lamport counter. Of two writes made apart, the greater stays.
struct Field {
    void set(std::string_view wanted);
    auto operator<=>(const Field&) const = default;

    std::uint64_t counter = 0;
    std::string value{};
};

/// All that is merged of one person, one saved group, or the identity itself.
struct Entry {
    static constexpr std::size_t kMaxBytes = 32'000;

    static std::optional<Entry> read(std::string_view bytes);
    /// Equal entries give equal bytes.
    [[nodiscard]] std::string write() const;
    void merge(const Entry& other);

    Flag removed{};
    Flag blocked{};
    std::array<Field, 4> fields{};
};

}  // namespace sotto::ledger

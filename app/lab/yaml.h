#pragma once

#include <yaml-cpp/yaml.h>

#include <optional>
#include <span>

#include "base/message.h"

/// Reading YAML strictly. Each of these throws a Fault at whatever it does not expect.

namespace sotto::lab {

struct Fault {
    int line = 0;  ///< counted from 1
    Message message;
};

using Words = std::span<const std::string_view>;

/// A value, and the key that it stands under.
class Entry {
public:
    /// Exactly one document, which must be a map.
    static Entry parse(const std::string& text);

    [[noreturn]] void refuse(const char* pattern, std::vector<std::string> arguments = {}) const;

    /// It must be a map with no other keys than these, and none twice.
    void allow(const std::vector<std::string_view>& keys) const;
    [[nodiscard]] std::optional<Entry> find(std::string_view key) const;
    [[nodiscard]] Entry need(std::string_view key) const;
    /// A single value counts as a list of one.
    [[nodiscard]] std::vector<Entry> list() const;

    [[nodiscard]] std::string text() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::uint32_t whole(std::uint32_t least, std::uint32_t most) const;
    /// Its place among `words`, in any letter case.
    [[nodiscard]] std::size_t choice(Words words) const;

private:
    Entry(const YAML::Node& node, std::string key, int line)
        : node_(node), key_(std::move(key)), line_(line) {}

    YAML::Node node_;
    std::string key_;
    int line_;
};

/// As short as it can be without losing a digit that matters.
std::string plainNumber(double value);

}  // namespace sotto::lab

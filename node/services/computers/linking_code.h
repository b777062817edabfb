#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"
#include "identity/contacts/profile_snapshot.h"

namespace sotto {

/// Twelve characters of base 32. Seven say where the two computers meet, and five are the password.
class LinkingCode {
public:
    static LinkingCode generate(Random& random);
    /// Spacing, punctuation, letter case and look-alike characters do not matter.
    static Result<LinkingCode> read(std::string_view text);

    /// In three groups.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string_view password() const {
        return std::string_view(digits_).substr(kPlaceDigits);
    }
    /// The passing keys under which the new computer waits, and is sought like any other peer. It
    /// takes a few tenths of a second.
    [[nodiscard]] Result<ProfileSnapshot> meetingPlace() const;

private:
    static constexpr std::size_t kDigits = 12;
    static constexpr std::size_t kPlaceDigits = 7;

    std::string digits_;
};

}  // namespace sotto

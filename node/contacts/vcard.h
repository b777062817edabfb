#pragma once

#include <optional>

#include "base/result.h"

namespace sotto {

/// What Sotto reads of a vCard. Values are decoded and unescaped, but not trimmed.
struct VCard {
    std::string version;
    std::optional<std::string> fullName;
    std::optional<std::string> family;
    std::optional<std::string> given;
    std::string otherName;               ///< a nickname, firm, e-mail address or number
    std::vector<std::string> linkTexts;  ///< of IMPP, and then of URL and NOTE
    bool complete = false;               ///< false if the file ends inside it

    /// The best that it has; may be empty.
    [[nodiscard]] std::string name() const;
};

/// Versions 2.1, 3.0 and 4.0, in UTF-8, UTF-16 or Windows-1252 and with any line ends. Fails only
/// for text with no card in it.
Result<std::vector<VCard>> readVCards(std::string_view file);

/// One card of version 3.0, which the most programs read.
std::string writeVCard(std::string_view name, std::string_view link);

}  // namespace sotto

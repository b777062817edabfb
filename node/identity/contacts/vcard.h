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
    /// Why a value is left out: its bytes do not fit the CHARSET that it declares.
    std::optional<Message> fault;
    bool complete = false;  ///< false if the file ends inside it

    /// The best that it has; may be empty.
    [[nodiscard]] std::string name() const;
};

/// Versions 2.1, 3.0 and 4.0, with any line ends. The encoding is that of the file's byte-order
/// mark, else a value's CHARSET, else `encoding`, else UTF-8. Fails only for bytes that do not fit
/// the mark or the last two. Text that is no vCard gives no cards.
Result<std::vector<VCard>> readVCards(std::string_view file, std::string_view encoding = {});

/// One card of version 3.0, which the most programs read. `origin`, if any, goes into a property
/// that other programs ignore.
std::string writeVCard(std::string_view name, std::string_view link, std::string_view origin = {});

}  // namespace sotto

#pragma once

#include <string>

namespace sotto {

/// A record of the GNU Name System, as text.
struct NameRecord {
    std::string label;
    std::string type;   ///< PHONE, EDKEY, NICK, REDIRECT, BOX, TXT, A or AAAA
    std::string value;  ///< may be somebody else's text
    /// A span such as 12h or 7d, which counts from each publishing; a date; or never.
    std::string expiry = "7d";
    bool isPrivate = false;
    bool shadow = false;
    bool critical = false;
};

}  // namespace sotto

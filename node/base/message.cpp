#include "base/message.h"

#include <string_view>

namespace sotto {
namespace {

/// Replaces the C0 and C1 controls, which a terminal would obey.
void appendPrintable(std::string& out, std::string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool c1 = byte == 0xC2 && i + 1 < text.size() &&
                        (static_cast<unsigned char>(text[i + 1]) & 0xE0U) == 0x80;
        if (c1) ++i;
        out += (c1 || byte < 0x20 || byte == 0x7F) ? '?' : text[i];
    }
}

}  // namespace

Message Message::because(const Message& why) const {
    Message whole{pattern, arguments, std::make_shared<const Message>(why)};
    whole.arguments.push_back(why.text());
    return whole;
}

std::string Message::text() const {
    std::string out;
    for (const char* c = pattern; *c != '\0'; ++c) {
        const auto index = static_cast<std::size_t>(c[1] - '1');
        if (*c == '%' && index < arguments.size()) {
            appendPrintable(out, arguments[index]);
            ++c;
        } else {
            out += *c;
        }
    }
    return out;
}

}  // namespace sotto

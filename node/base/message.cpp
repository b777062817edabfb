#include "base/message.h"

#include "base/text.h"

namespace sotto {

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
            // A cause has been through this, and its translation may set a direction on purpose.
            const bool isCause = cause && index + 1 == arguments.size();
            out += isCause ? arguments[index] : withoutControls(arguments[index]);
            ++c;
        } else {
            out += *c;
        }
    }
    return out;
}

}  // namespace sotto

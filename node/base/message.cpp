#include "base/message.h"

#include <algorithm>

#include "base/text.h"

namespace sotto {
namespace {

struct Entry {
    std::string_view name;
    const char* pattern;
};
constexpr Entry kCatalogue[] = {
    {"None", ""},
#define SOTTO_MESSAGE(name, sentence) {#name, sentence},
#include "base/messages.def"
#undef SOTTO_MESSAGE
};

}  // namespace

std::string_view nameOf(Code code) {
    return kCatalogue[static_cast<std::size_t>(code)].name;
}

Code codeOf(std::string_view nameOrPattern) {
    // The call histories of profile schema 1 hold sentences, and these are worded otherwise now.
    constexpr std::pair<std::string_view, Code> kOfSchema1[] = {
        {"Names are looked up at relays, and no relay answered.", Code::NoRelayForLookup},
        {"That person has published nothing at these relays; their phone may have been off for "
         "long, or its clock be wrong.",
         Code::NothingPublished},
        {"No public record named %1 was found; it may be private, or not published at these "
         "relays.",
         Code::NoPublicRecord}};
    for (const auto& [sentence, code] : kOfSchema1) {
        if (sentence == nameOrPattern) return code;
    }
    const auto* found = std::ranges::find_if(kCatalogue, [&](const Entry& each) {
        return each.name == nameOrPattern || each.pattern == nameOrPattern;
    });
    return found == std::end(kCatalogue) ? Code::None : static_cast<Code>(found - kCatalogue);
}

Message::Message(Code what, std::vector<std::string> values)
    : code(what),
      pattern(kCatalogue[static_cast<std::size_t>(what)].pattern),
      arguments(std::move(values)) {}

Message Message::because(const Message& why) const {
    Message whole = *this;
    whole.cause = std::make_shared<const Message>(why);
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

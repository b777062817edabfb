#include "common/terminal_text.h"

#include "base/text.h"

namespace sotto {

Result<std::string> fromTerminal(std::string_view bytes) {
    return decodeText(bytes, localeEncoding()).map_error([](const Message&) {
        return Message{
            "What was typed is not text in the locale's encoding, %1; set LC_ALL to an "
            "installed locale with your terminal's encoding.",
            {localeEncoding()}};
    });
}

std::string forTerminal(std::string_view text) {
    const std::string shown = withoutControls(text, "\t\n");
    return localeEncoding() == kUtf8 ? shown : encodeText(shown, localeEncoding());
}

}  // namespace sotto

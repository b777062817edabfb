#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace sotto {

/// What went wrong or happened. A program tests this, and never the sentence.
enum class Code : std::uint16_t {
    None,  ///< a sentence of the program that uses the node
#define SOTTO_MESSAGE(name, sentence) name,
#include "base/messages.def"
#undef SOTTO_MESSAGE
};

std::string_view nameOf(Code code);
/// The code with that name, or with that English sentence as its pattern; else Code::None.
Code codeOf(std::string_view nameOrPattern);

/// A code with arguments. Whoever shows it makes the sentence: text() in English, or a translation
/// of `pattern`. Arguments may be other people's text.
struct Message {
    Message() = default;
    Message(Code what, std::vector<std::string> values = {});
    Message(const char* sentence, std::vector<std::string> values = {},
            std::shared_ptr<const Message> why = {})
        : pattern(sentence), arguments(std::move(values)), cause(std::move(why)) {}

    Code code = Code::None;
    const char* pattern = "";  ///< in English, with %1 to %9 for the arguments
    std::vector<std::string> arguments;
    /// Set if the last argument is the English text of this other message.
    std::shared_ptr<const Message> cause;

    /// With `why` as one more argument.
    [[nodiscard]] Message because(const Message& why) const;

    /// The English sentence on one line, with control characters in the arguments replaced.
    [[nodiscard]] std::string text() const;
};

}  // namespace sotto

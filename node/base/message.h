#pragma once

#include <memory>
#include <string>
#include <vector>

namespace sotto {

/// One plain sentence for a person. The pattern is kept apart from its arguments (%1 to %9), so
/// that a front end can translate it. Arguments may be other people's text.
struct Message {
    const char* pattern = "";
    std::vector<std::string> arguments{};
    /// Set if the last argument is the English text of this other message.
    std::shared_ptr<const Message> cause{};

    /// With `why` as one more argument.
    [[nodiscard]] Message because(const Message& why) const;

    /// The English sentence on one line, with control characters in the arguments replaced.
    [[nodiscard]] std::string text() const;
};

}  // namespace sotto

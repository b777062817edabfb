#pragma once

#include <tl/expected.hpp>

#include "base/message.h"

namespace sotto {

/// A value, or the sentence that says why there is none.
template <typename T = void>
using Result = tl::expected<T, Message>;

/// `return failure("The port %1 is in use.", std::to_string(port));`
template <typename... Arguments>
tl::unexpected<Message> failure(const char* pattern, Arguments&&... arguments) {
    return tl::unexpected(Message{pattern, {std::string(std::forward<Arguments>(arguments))...}});
}
inline tl::unexpected<Message> failure(Message message) {
    return tl::unexpected(std::move(message));
}

}  // namespace sotto

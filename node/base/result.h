#pragma once

#include <tl/expected.hpp>

#include "base/message.h"

namespace sotto {

/// A value, or the message that says why there is none.
template <typename T = void>
using Result = tl::expected<T, Message>;

/// `return failure(Code::PortInUse, std::to_string(port));` A program may give its own sentence.
template <typename What, typename... Arguments>
requires std::is_constructible_v<Message, What, std::vector<std::string>> tl::unexpected<Message>
failure(What what, Arguments&&... arguments) {
    return tl::unexpected(Message{what, {std::string(std::forward<Arguments>(arguments))...}});
}
inline tl::unexpected<Message> failure(Message message) {
    return tl::unexpected(std::move(message));
}

}  // namespace sotto

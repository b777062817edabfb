#pragma once

#include <QString>

#include "base/message.h"

namespace sotto::ui {

/// A message from the node, in the user's language. It may hold other people's text, so show it
/// only as plain text.
QString sentenceFor(const Message& message);

}  // namespace sotto::ui

#pragma once

#include <QString>
#include <filesystem>

#include "base/result.h"
#include "ui/desktop/paths.h"

namespace sotto::ui {

/// A message from the node, in the user's language. It may hold other people's text, so show it
/// only as plain text.
QString sentenceFor(const Message& message);

/// Other people's text, with its control characters replaced.
inline QString printable(const std::string& text) {
    return QString::fromStdString(Message{"%1", {text}}.text());
}

/// Empty if it succeeded.
template <typename T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : sentenceFor(result.error());
}

inline QString textOf(const std::string& text) {
    return QString::fromStdString(text);
}
/// For Qt's file classes.
inline QString textOf(const std::filesystem::path& path) {
    return qtPathOf(path);
}
/// As people type, paste or drop one: perhaps in quotes, as a file: URL, or starting with ~.
std::filesystem::path pathOf(const QString& text);

}  // namespace sotto::ui

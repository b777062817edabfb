#pragma once

#include <QGuiApplication>

namespace sotto::ui {

inline constexpr const char* kActivationToken = "XDG_ACTIVATION_TOKEN";

/// Lets the window come to the front on Wayland. Qt takes the token only from the environment,
/// which is not safe to change among threads, so other platforms are spared.
inline void useActivationToken(const QByteArray& token) {
    if (!token.isEmpty() && QGuiApplication::platformName().startsWith("wayland"))
        qputenv(kActivationToken, token);
}

}  // namespace sotto::ui

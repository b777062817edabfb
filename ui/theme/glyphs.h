#pragma once

#include <QIcon>

#include "ui/theme/theme.h"

namespace sotto::ui {

enum class Glyph : std::uint8_t {
    Call,
    HangUp,
    Microphone,
    MicrophoneOff,
    Speaker,
    Hold,
    Resume,
    Search,
    AddPerson,
    Group,
    Invite,
    Settings,
    Names,
    Lock,
    Bell,
    BellOff,
    More,
    Speech,
    Incoming,
    Outgoing,
    Enlarge,
    Chart,
    Verified,
    Stop,
    Bin,
    Close,
};

/// Drawn with lines, and so sharp at any scale.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& area, const QColor& colour);

/// In the colour that the theme has for `ink` whenever it is drawn.
QIcon iconOf(Glyph glyph, QColor Theme::*ink = &Theme::text);

}  // namespace sotto::ui

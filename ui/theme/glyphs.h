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
    Invite,
    Settings,
    Names,
    Lock,
    Moon,
    Chart,
    Verified,
    Close,
};

/// Drawn with lines, and so sharp at any scale.
void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& area, const QColor& colour);

/// In the colour that the theme has for `ink` whenever it is drawn.
QIcon iconOf(Glyph glyph, QColor Theme::*ink = &Theme::text);

/// The initials of `name` on a disc, whose colour comes from `id`.
void paintAvatar(QPainter& painter, const QRectF& area, const QString& id, const QString& name);

}  // namespace sotto::ui

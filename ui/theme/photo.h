#pragma once

#include <QPainter>

#include "base/result.h"

namespace sotto::ui {

/// The middle of the picture in `file`, upright, as a small JPEG with none of the file's metadata.
Result<QByteArray> photoFrom(const QString& file);
/// Null unless it is a JPEG of a photo's size, whoever has sent it.
QImage decodePhoto(const QByteArray& jpeg);

/// `photo` on a disc, or else the initials of `name` in a colour that comes from `id`.
void paintAvatar(QPainter& painter, const QRectF& area, const QString& id, const QString& name,
                 const QByteArray& photo);

}  // namespace sotto::ui

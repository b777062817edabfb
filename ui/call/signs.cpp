#include "ui/call/signs.h"

#include <qrencode.h>

#include <QPainter>
#include <cmath>

#include "ui/theme/glyphs.h"

namespace sotto::ui {

void Avatar::show(const QString& id, const QString& name) {
    if (id == id_ && name == name_) return;
    id_ = id;
    name_ = name;
    update();
}

void Avatar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintAvatar(painter, rect(), id_, name_);
}

LevelMeter::LevelMeter(const char* name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
    setFixedHeight(8);
    setMinimumWidth(60);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LevelMeter::addPeak(float peak) {
    constexpr double kRangeDb = 54;
    constexpr double kFall = 0.06;
    const double now = peak > 0 ? 1 + 20 * std::log10(peak) / kRangeDb : 0;
    const double level = std::clamp(std::max(now, level_ - kFall), 0.0, 1.0);
    if (std::exchange(level_, level) != level) update();
}

void LevelMeter::reset() {
    level_ = 0;
    update();
}

void LevelMeter::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isRightToLeft()) painter.setTransform(QTransform(-1, 0, 0, 1, width(), 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.line);
    painter.drawRoundedRect(rect(), 4, 4);
    painter.setBrush(level_ > 0.995 ? theme.danger : theme.accent);
    painter.drawRoundedRect(QRectF(0, 0, level_ * width(), height()), 4, 4);
}

void QualityBars::setLit(int bars) {
    if (std::exchange(lit_, bars) != bars) update();
}

void QualityBars::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (int bar = 0; bar < 3; ++bar) {
        painter.setBrush(bar >= lit_ ? theme.line : lit_ == 1 ? theme.danger : theme.accent);
        painter.drawRoundedRect(QRectF(6 * bar, 8 - 4 * bar, 4, 6 + 4 * bar), 1, 1);
    }
}

QrCode::QrCode(const char* name, const QString& label) {
    setObjectName(name);
    setAccessibleName(label);
}

void QrCode::setLink(const QString& link) {
    constexpr int kQuietZone = 4;
    constexpr int kLeastModule = 3;
    constexpr int kWantedSide = 260;
    // Links ignore case, and capitals take a third less room.
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString(link.toUpper().toLatin1().constData(), 0, QR_ECLEVEL_L, QR_MODE_8, 1),
        QRcode_free);
    const int width = code ? code->width : 0;
    const int side = width + 2 * kQuietZone;
    modules_ = QImage(side, side, QImage::Format_RGB32);
    modules_.fill(Qt::white);
    for (int at = 0; at < width * width; ++at) {
        if ((code->data[at] & 1U) != 0)
            modules_.setPixelColor(kQuietZone + at % width, kQuietZone + at / width, Qt::black);
    }
    setFixedSize(modules_.size() * std::max(kLeastModule, kWantedSide / side));
    update();
}

void QrCode::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawImage(rect(), modules_);
}

}  // namespace sotto::ui

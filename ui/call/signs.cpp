#include "ui/call/signs.h"

#include <QPainter>
#include <cmath>

#include "ui/theme/photo.h"
#include "ui/theme/theme.h"

namespace sotto::ui {

namespace {

bool lookAlike(const Somebody& one, const Somebody& other) {
    const auto look = [](const Somebody& who) {
        return std::tie(who.id, who.name, who.claim, who.photo);
    };
    return look(one) == look(other);
}

}  // namespace

void paintPerson(QPainter& painter, const QRectF& area, const Somebody& who) {
    paintAvatar(painter, area, who.id, who.name.isEmpty() ? who.claim : who.name, who.photo);
}

void paintBackdrop(QWidget& widget) {
    const Theme theme = Theme::current();
    QLinearGradient shade(0, 0, 0, widget.height());
    shade.setColorAt(0, theme.stageGlow);
    shade.setColorAt(1, theme.stage);
    QPainter(&widget).fillRect(widget.rect(), shade);
}

void Avatar::setPerson(const Somebody& who) {
    if (!lookAlike(std::exchange(who_, who), who)) update();
}

void Avatar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPerson(painter, rect(), who_);
}

VoiceHalo::VoiceHalo(const char* name, const QString& label, int size) : LevelMeter(name, label) {
    setFixedSize(size, size);
}

void VoiceHalo::setPerson(const Somebody& who) {
    if (!lookAlike(std::exchange(who_, who), who)) update();
}

void VoiceHalo::paintEvent(QPaintEvent* /*event*/) {
    constexpr double kNoise = 0.2;
    const double room = width() / 9.0;
    const double voice = std::clamp((level() - kNoise) / (0.9 - kNoise), 0.0, 1.0);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    QColor glow = Theme::current().stageAccent;
    glow.setAlphaF(0.4F);
    painter.setBrush(glow);
    const auto within = [this](double margin) {
        return QRectF(rect()).adjusted(margin, margin, -margin, -margin);
    };
    if (voice > 0) {
        for (const double share : {1.0, 0.45})
            painter.drawEllipse(within(room * (1 - share * voice)));
    }
    paintPerson(painter, within(std::round(room)), who_);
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
        painter.setBrush(bar >= lit_ ? theme.stageControl
                         : lit_ == 1 ? theme.stageDanger
                                     : theme.stageAccent);
        painter.drawRoundedRect(QRectF(6 * bar, 8 - 4 * bar, 4, 6 + 4 * bar), 1, 1);
    }
}

}  // namespace sotto::ui

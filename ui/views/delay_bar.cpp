#include "ui/views/delay_bar.h"

#include <QPainter>
#include <QPainterPath>

#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr int kHeight = 16;
/// Every known stage gets this much beyond its share, so that microseconds stay visible.
constexpr double kLeastWidth = 3;
constexpr double kSeam = 1;

}  // namespace

DelayBar::DelayBar() {
    setFixedHeight(kHeight);
}

void DelayBar::setDelays(const StageDelays& delays, double fullScaleMs) {
    delays_ = delays;
    fullScaleMs_ = fullScaleMs;
    update();
}

void DelayBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isRightToLeft()) painter.setTransform(QTransform(-1, 0, 0, 1, width(), 0));
    QPainterPath track;
    track.addRoundedRect(rect(), 5, 5);
    painter.fillPath(track, theme.sunken);

    const double pixelsPerMs = (width() - kLeastWidth * kStageCount) / fullScaleMs_;
    double x = 0;
    for (std::size_t i = 0; i < kStageCount; ++i) {
        if (!delays_[i]) continue;
        const double span = kLeastWidth + std::round(std::max(0.0, *delays_[i]) * pixelsPerMs);
        QPainterPath segment;
        segment.addRect(x, 0, span - kSeam, height());
        painter.fillPath(track & segment, theme.colourOf(static_cast<Stage>(i)));
        x += span;
    }
}

}  // namespace sotto::ui

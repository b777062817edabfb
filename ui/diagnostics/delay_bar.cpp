#include "ui/diagnostics/delay_bar.h"

#include <QPainter>
#include <cmath>

#include "metrics/call_report.h"
#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr int kHeight = 16;
constexpr int kOverhang = 3;
/// Every known stage is at least this wide, so that microseconds stay visible.
constexpr double kLeastWidth = 3;
constexpr double kSeam = 1;

}  // namespace

std::array<Stage, kStageCount> stagesByLayer() {
    std::array<Stage, kStageCount> stages{};
    for (std::size_t i = 0; i < kStageCount; ++i) stages[i] = static_cast<Stage>(i);
    std::ranges::stable_sort(stages, {}, layerOf);
    return stages;
}

DelayBar::DelayBar(bool labelled) {
    setFixedHeight(kHeight + 2 * kOverhang + (labelled ? fontMetrics().height() : 0));
}

void DelayBar::setDelays(const StageDelays& delays, double fullScaleMs) {
    delays_ = delays;
    fullScaleMs_ = fullScaleMs;
    update();
}

void DelayBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(0, kOverhang, width(), kHeight, theme.chosen);
    const double pixelsPerMs = width() / fullScaleMs_;
    double total = 0;
    double reserved = 0;
    for (const auto& ms : delays_) {
        total += ms.value_or(0) * pixelsPerMs;
        reserved += ms ? kLeastWidth : 0;
    }
    // The long stages pay for the short ones, so that the bar ends where the total does.
    const double share = total > 0 ? std::max(0.25, 1 - reserved / total) : 0;
    double x = 0;
    for (const Stage stage : stagesByLayer()) {
        const auto& ms = delays_[indexOf(stage)];
        if (!ms) continue;
        const double span = kLeastWidth + std::max(0.0, *ms) * pixelsPerMs * share;
        painter.fillRect(
            QRectF(std::round(x), kOverhang, std::round(x + span) - std::round(x) - kSeam, kHeight),
            theme.colourOf(layerOf(stage)));
        x += span;
    }

    const int limit = static_cast<int>(kGoodDelayMs * pixelsPerMs);
    painter.fillRect(limit - 1, 0, 2, kHeight + 2 * kOverhang, theme.text);
    const QString label = tr("%L1 ms, the limit of G.114").arg(kGoodDelayMs);
    const int length = fontMetrics().horizontalAdvance(label);
    painter.setPen(theme.quietText);
    painter.drawText(std::max(0, std::min(limit - length / 2, width() - length)),
                     kHeight + 2 * kOverhang + fontMetrics().ascent(), label);
}

}  // namespace sotto::ui

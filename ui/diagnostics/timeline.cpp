#include "ui/diagnostics/timeline.h"

#include <QPainter>
#include <cmath>

#include "ui/call/call_text.h"
#include "ui/diagnostics/stage_text.h"
#include "ui/theme/theme.h"

namespace sotto::ui {
namespace {

constexpr double kLiveSeconds = 120;
constexpr double kLeastSeconds = 20;
/// Longer between two reports, and the call was on hold.
constexpr double kLongestStep = 2;
constexpr double kMostColumns = 240;
constexpr double kScaleStepMs = 50;
constexpr int kTop = 38;  ///< room for the layers' names and the outliers

QString letterOf(Mark::Kind kind) {
    // New keys come every few seconds, and would crowd the others out.
    return kind == Mark::Kind::Rekey ? QString(QChar(0x00B7)) : StageText::name(kind).left(1);
}

}  // namespace

Timeline::Timeline() {
    setObjectName("timeline");
    setAccessibleName(tr("Delay over time"));
    setFixedHeight(220);
}

QString Timeline::legend() {
    QStringList entries{tr("▼ Outlier")};
    for (int kind = 0; kind <= static_cast<int>(Mark::Kind::Impairment); ++kind)
        entries << QString(letterOf(static_cast<Mark::Kind>(kind)) + ' ' +
                           StageText::name(static_cast<Mark::Kind>(kind)))
                       .replace(' ', QChar::Nbsp);
    return entries.join("     ");
}

void Timeline::setLog(const CallLog& log, bool incoming) {
    const CallReport& report = log.latest();
    const double first =
        log.moments().empty() ? 0 : std::max(0.0, log.moments().front().atSeconds - 1);
    begin_ = std::floor(std::max(
        first, report.outcome == CallOutcome::InProgress ? report.seconds - kLiveSeconds : 0));
    end_ = std::max(report.seconds, begin_ + kLeastSeconds);
    columns_.clear();
    double highest = 0;
    double before = -kLongestStep;
    for (const CallLog::Moment& moment : log.moments()) {
        const double step = moment.atSeconds - std::exchange(before, moment.atSeconds);
        if (moment.atSeconds <= begin_) continue;
        Column column{std::max(begin_, moment.atSeconds - (step < kLongestStep ? step : 0.5)),
                      moment.atSeconds};
        for (std::size_t i = 0; i < kStageCount; ++i) {
            const double ms = std::max(0.0F, (incoming ? moment.incoming : moment.outgoing)[i]);
            column.layersMs[static_cast<std::size_t>(layerOf(static_cast<Stage>(i)))] += ms;
            column.totalMs += ms;
        }
        highest = std::max(highest, column.totalMs);
        // Where several moments share a column, the worst is shown.
        if (!columns_.empty() &&
            column.to - columns_.back().from < (end_ - begin_) / kMostColumns) {
            const double to = column.to;
            column.from = columns_.back().from;
            if (column.totalMs > columns_.back().totalMs) columns_.back() = column;
            columns_.back().to = to;
        } else {
            columns_.push_back(column);
        }
    }
    topMs_ = (std::floor(highest / kScaleStepMs) + 1) * kScaleStepMs;
    marks_ = report.marks;
    outliers_ = report.outliers;
    std::erase_if(marks_, [this](const Mark& mark) { return mark.atSeconds < begin_; });
    std::erase_if(outliers_, [&](const Outlier& each) {
        return each.atSeconds < begin_ || each.incoming != incoming;
    });
    update();
}

QRect Timeline::plot() const {
    return rect().adjusted(fontMetrics().horizontalAdvance("0000 ms") + 4, kTop, -6,
                           -2 * fontMetrics().height() - 4);
}

double Timeline::xOf(double seconds) const {
    return plot().left() + std::round(plot().width() * (seconds - begin_) / (end_ - begin_));
}

double Timeline::yOf(double ms) const {
    return plot().bottom() - std::round(plot().height() * ms / topMs_);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    for (const Column& column : columns_) {
        const double left = xOf(column.from);
        const double right = xOf(column.to);
        double below = 0;
        for (std::size_t layer = 0; layer < kLayerCount; ++layer) {
            const double bottom = yOf(below);
            const double top = yOf(below += column.layersMs[layer]);
            if (top < bottom)
                painter.fillRect(QRectF(left, top, right - left, bottom - top),
                                 theme.layers[layer]);
        }
    }
    painter.setPen(theme.quietText);
    for (int x = 0, layer = 0; layer < static_cast<int>(kLayerCount); ++layer) {
        const QString name = StageText::name(static_cast<Layer>(layer));
        painter.fillRect(x, fontMetrics().ascent() - 5, 9, 9,
                         theme.colourOf(static_cast<Layer>(layer)));
        painter.drawText(x + 12, fontMetrics().ascent() + 4, name);
        x += fontMetrics().horizontalAdvance(name) + 22;
    }
    paintAxes(painter);
    paintMarks(painter);
}

void Timeline::paintAxes(QPainter& painter) const {
    const Theme theme = Theme::current();
    const QRect area = plot();
    const int line = fontMetrics().height();
    const auto level = [&](double ms, const QPen& pen) {
        const int y = static_cast<int>(yOf(ms));
        painter.setPen(pen);
        painter.drawLine(area.left(), y, area.right(), y);
        painter.setPen(theme.quietText);
        painter.drawText(QRect(0, y - line / 2, area.left() - 4, line), Qt::AlignRight,
                         tr("%L1 ms").arg(ms));
    };
    level(0, theme.edge);
    level(topMs_, theme.line);
    if (topMs_ > kGoodDelayMs && yOf(0) - yOf(kGoodDelayMs) > line)
        level(kGoodDelayMs, QPen(theme.text, 1, Qt::DashLine));
    const QRect times(area.left(), height() - line, area.width(), line);
    painter.drawText(times, Qt::AlignLeft, CallText::clock(std::lround(begin_)));
    painter.drawText(times, Qt::AlignHCenter, CallText::clock(std::lround((begin_ + end_) / 2)));
    painter.drawText(times, Qt::AlignRight, CallText::clock(std::lround(end_)));
}

void Timeline::paintMarks(QPainter& painter) const {
    const Theme theme = Theme::current();
    const QRect area = plot();
    double free = 0;
    painter.setPen(theme.text);
    for (const Mark& mark : marks_) {
        const double x = xOf(mark.atSeconds);
        const bool isKey = mark.kind == Mark::Kind::Rekey;
        painter.fillRect(QRectF(x, area.bottom(), 1, isKey ? 2 : 4), theme.text);
        if (!isKey && x < free) continue;
        painter.drawText(QRectF(x - 10, area.bottom() + 3, 21, fontMetrics().height()),
                         Qt::AlignCenter, letterOf(mark.kind));
        if (!isKey) free = x + 9;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const Outlier& outlier : outliers_) {
        const double x = xOf(outlier.atSeconds);
        painter.setBrush(theme.colourOf(layerOf(outlier.stage)));
        painter.drawPolygon(QPolygonF({{x - 4.5, kTop - 10}, {x + 4.5, kTop - 10}, {x, kTop - 1}}));
    }
}

}  // namespace sotto::ui

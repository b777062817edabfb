#include "ui/views/delay_card.h"

#include <QStackedLayout>

#include "ui/bridge/phone.h"
#include "ui/models/delay_model.h"
#include "ui/models/stage_text.h"
#include "ui/theme/app_icon.h"
#include "ui/views/delay_bar.h"
#include "ui/views/delay_table.h"
#include "ui/views/parts.h"

namespace sotto::ui {
namespace {

/// The bars' scale moves in steps of this, so that it keeps still while the figures waver.
constexpr double kScaleStepMs = 50;

DelayBar::StageDelays delaysOf(const DirectionReport& direction, CallOutcome outcome) {
    DelayBar::StageDelays delays;
    for (std::size_t i = 0; i < kStageCount; ++i) delays[i] = shownMs(direction.stages[i], outcome);
    return delays;
}

double sumOf(const DelayBar::StageDelays& delays) {
    double sum = 0;
    for (const auto& delay : delays) sum += delay.value_or(0);
    return sum;
}

}  // namespace

DelayCard::DelayCard(Phone& phone)
    : model_(new DelayModel(this)),
      caption_(makeLabel("delayCaption", {}, "quiet")),
      pages_(new QStackedLayout),
      placeholder_(makePlaceholder()),
      figures_(new QWidget) {
    caption_->setWordWrap(false);

    auto* column = new QVBoxLayout(figures_);
    column->setContentsMargins({});
    column->setSpacing(4);
    outgoing_ = addDirection(column, "outgoingTotal", tr("You to them"));
    incoming_ = addDirection(column, "incomingTotal", tr("Them to you"));
    column->addWidget(new DelayTable(model_), 1);

    auto* top = new QHBoxLayout;
    top->addWidget(makeHeading("delayHeading", tr("Delay from mouth to ear")), 1);
    top->addWidget(caption_);
    QVBoxLayout* layout = makeCard(this);
    layout->addLayout(top);
    // Stacked, so that the window already has room for the figures when they appear.
    layout->addLayout(pages_, 1);
    pages_->addWidget(placeholder_);
    pages_->addWidget(figures_);

    display({});
    connect(&phone, &Phone::reported, this, &DelayCard::display);
    connect(&phone, &Phone::callBegan, this, [this] { display({}); });
}

QWidget* DelayCard::makePlaceholder() {
    constexpr QSize kIconSize(56, 56);
    QLabel* icon = makeLabel("delayIcon");
    icon->setPixmap(appIcon().pixmap(kIconSize));
    QLabel* hint = makeLabel("delayPlaceholder",
                             tr("During a call or a sound test, this shows how long each voice "
                                "takes to arrive, and where that time goes."),
                             "quiet");

    auto* placeholder = new QWidget;
    auto* layout = new QVBoxLayout(placeholder);
    layout->setContentsMargins(90, 0, 90, 0);
    layout->setSpacing(2 * kSmallGap);
    layout->addStretch(4);
    for (QLabel* label : {icon, hint}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addStretch(5);
    return placeholder;
}

DelayCard::Direction DelayCard::addDirection(QVBoxLayout* layout, const char* name,
                                             const QString& title) {
    const Direction direction{makeHeading(name, {}, 1.3), makeLabel("totalSource", {}, "quiet"),
                              makeLabel("traffic", {}, "quiet"), new DelayBar};
    direction.traffic->setWordWrap(false);
    direction.traffic->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    direction.bar->setAccessibleName(title);
    direction.source->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->setSpacing(kSmallGap);
    QLabel* heading = makeLabel("directionTitle", title);
    heading->setWordWrap(false);
    row->addWidget(heading);
    row->addWidget(direction.traffic, 1);
    row->addWidget(direction.source);
    row->addWidget(direction.total);
    layout->addLayout(row);
    layout->addWidget(direction.bar);
    layout->addSpacing(kSmallGap);
    return direction;
}

void DelayCard::showTotal(const Direction& direction, const DelayFigure& figure,
                          CallOutcome outcome) {
    const auto total = shownMs(figure, outcome);
    direction.total->setText(total ? StageText::delay(*total) : tr("–", "an unknown figure"));
    direction.source->setText(StageText::name(figure.source));
}

QString DelayCard::trafficOf(const DirectionReport& direction) {
    QStringList parts;
    if (direction.kbitPerSecond) parts << tr("%L1 kbit/s").arg(*direction.kbitPerSecond, 0, 'f', 0);
    if (direction.packets) {
        parts << tr("%L1 lost, %L2 late").arg(direction.packets->lost).arg(direction.packets->late);
    }
    if (direction.clockDriftPpm)
        parts << tr("drift %L1 ppm").arg(std::lround(*direction.clockDriftPpm));
    return parts.join(tr(" · ", "between figures"));
}

void DelayCard::display(const CallReport& report) {
    const auto outgoing = delaysOf(report.outgoing, report.outcome);
    const auto incoming = delaysOf(report.incoming, report.outcome);
    const double longest = std::max(sumOf(outgoing), sumOf(incoming));
    const double scale = (std::floor(longest / kScaleStepMs) + 1) * kScaleStepMs;
    outgoing_.bar->setDelays(outgoing, scale);
    incoming_.bar->setDelays(incoming, scale);
    showTotal(outgoing_, report.outgoing.mouthToEar, report.outcome);
    showTotal(incoming_, report.incoming.mouthToEar, report.outcome);
    outgoing_.traffic->setText(trafficOf(report.outgoing));
    incoming_.traffic->setText(trafficOf(report.incoming));
    model_->setReport(report);

    const bool any = longest > 0;
    const bool live = report.outcome == CallOutcome::InProgress;
    caption_->setText(live ? tr("Now") : tr("Last call, median"));
    caption_->setVisible(any);
    pages_->setCurrentWidget(any ? figures_ : placeholder_);
}

}  // namespace sotto::ui

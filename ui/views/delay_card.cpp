#include "ui/views/delay_card.h"

#include "ui/bridge/phone.h"
#include "ui/models/delay_model.h"
#include "ui/models/stage_text.h"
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

QString totalOf(const DirectionReport& direction, CallOutcome outcome) {
    const auto total = shownMs(direction.mouthToEar, outcome);
    return total ? StageText::delay(*total) : StageText::name(Source::Unknown);
}

}  // namespace

DelayCard::DelayCard(Phone& phone)
    : model_(new DelayModel(this)),
      caption_(makeLabel("delayCaption", {}, "quiet")),
      placeholder_(makeLabel("delayPlaceholder",
                             tr("During a call, this shows how long each voice takes to arrive, "
                                "and where that time goes.\n\nTry the echo test to see it."),
                             "quiet")),
      figures_(new QWidget) {
    placeholder_->setAlignment(Qt::AlignCenter);
    placeholder_->setMargin(48);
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
    layout->addWidget(placeholder_, 1);
    layout->addWidget(figures_, 1);

    display({});
    connect(&phone, &Phone::reported, this, &DelayCard::display);
    connect(&phone, &Phone::callBegan, this, [this] { display({}); });
}

DelayCard::Direction DelayCard::addDirection(QVBoxLayout* layout, const char* name,
                                             const QString& title) {
    const Direction direction{makeHeading(name, {}, 1.3), new DelayBar};
    direction.bar->setAccessibleName(title);
    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel("directionTitle", title), 1, Qt::AlignBottom);
    row->addWidget(direction.total);
    layout->addLayout(row);
    layout->addWidget(direction.bar);
    layout->addSpacing(kSmallGap);
    return direction;
}

void DelayCard::display(const CallReport& report) {
    const auto outgoing = delaysOf(report.outgoing, report.outcome);
    const auto incoming = delaysOf(report.incoming, report.outcome);
    const double longest = std::max(sumOf(outgoing), sumOf(incoming));
    const double scale = (std::floor(longest / kScaleStepMs) + 1) * kScaleStepMs;
    outgoing_.bar->setDelays(outgoing, scale);
    incoming_.bar->setDelays(incoming, scale);
    outgoing_.total->setText(totalOf(report.outgoing, report.outcome));
    incoming_.total->setText(totalOf(report.incoming, report.outcome));
    model_->setReport(report);

    const bool any = longest > 0;
    const bool live = report.outcome == CallOutcome::InProgress;
    caption_->setText(live ? tr("Now") : tr("Last call, median"));
    caption_->setVisible(any);
    placeholder_->setVisible(!any);
    figures_->setVisible(any);
}

}  // namespace sotto::ui

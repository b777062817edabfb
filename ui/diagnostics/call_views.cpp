#include "ui/diagnostics/call_views.h"

#include <QTabBar>

#include "ui/diagnostics/delay_bar.h"
#include "ui/diagnostics/fact_table.h"
#include "ui/diagnostics/report_facts.h"
#include "ui/diagnostics/stage_text.h"
#include "ui/diagnostics/timeline.h"

namespace sotto::ui {

PaneView::PaneView() : column(new QVBoxLayout) {
    setRole(this, "sheet");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 4, 0);
    layout->addLayout(column);
    layout->addStretch(1);
    column->setSpacing(4);
}

void PaneView::addHeading(const QString& text) {
    if (column->count() > 0) column->addSpacing(kSmallGap);
    column->addWidget(makeHeading("paneHeading", text, 1.0));
}

FactTable* PaneView::addTable(const char* name, const QString& label, const QStringList& heads,
                              bool opened) {
    auto* table = new FactTable(name, label, heads, opened);
    column->addWidget(table);
    table->hide();
    return table;
}

QTabBar* PaneView::addDirections() {
    QTabBar* tabs = makeTabs("direction", tr("Direction"),
                             {StageText::direction(false), StageText::direction(true)});
    tabs->setCurrentIndex(1);
    column->addWidget(tabs);
    connect(tabs, &QTabBar::currentChanged, this, &PaneView::outdated);
    return tabs;
}

DelayView::DelayView()
    : directions_{addDirection(false), addDirection(true)},
      shown_(addDirections()),
      table_(addTable(
          "delayTable", tr("Delay by layer and stage"),
          {tr("Layer"), tr("Now"), tr("Median"), tr("p95"), tr("p99"), tr("Worst"), tr("Known as")},
          false)),
      hint_(makeLabel("delayHint", {}, "quiet")) {
    column->addWidget(hint_);
}

DelayView::Direction DelayView::addDirection(bool incoming) {
    const Direction direction{makeHeading(incoming ? "incomingTotal" : "outgoingTotal", {}, 1.3),
                              makeLabel("totalSource", {}, "quiet"), new DelayBar(incoming)};
    direction.bar->setAccessibleName(StageText::direction(incoming));
    direction.total->setWordWrap(false);
    direction.source->setWordWrap(false);
    column->addLayout(makeRow({makeLabel("directionTitle", StageText::direction(incoming)),
                               direction.source, direction.total}));
    column->addWidget(direction.bar);
    return direction;
}

void DelayView::display(const CallLog& log) {
    // The scale moves in steps, so that it keeps still while the figures waver.
    constexpr double kScaleStepMs = 100;
    const CallReport& report = log.latest();
    const std::array reports{&report.outgoing, &report.incoming};
    std::array<DelayBar::StageDelays, 2> delays;
    double longest = kGoodDelayMs;
    for (std::size_t side = 0; side < reports.size(); ++side) {
        double sum = 0;
        for (std::size_t i = 0; i < kStageCount; ++i)
            sum +=
                (delays[side][i] = shownMs(reports[side]->stages[i], report.outcome)).value_or(0);
        longest = std::max(longest, sum);
    }
    for (std::size_t side = 0; side < reports.size(); ++side) {
        const DelayFigure& total = reports[side]->mouthToEar;
        const QString source = StageText::name(total.source);
        directions_[side].bar->setDelays(delays[side],
                                         (std::floor(longest / kScaleStepMs) + 1) * kScaleStepMs);
        directions_[side].total->setText(StageText::delay(shownMs(total, report.outcome)));
        directions_[side].source->setText(report.outcome == CallOutcome::InProgress ||
                                                  !total.known()
                                              ? source
                                              : tr("median, %1").arg(source));
    }
    say(hint_, report.roundTripMs ? tr("The network's share is an estimate. If one way is longer "
                                       "than the other, each total can be off by up to %1.")
                                        .arg(StageText::delay(*report.roundTripMs / 2))
                                  : QString());
    table_->setColumnHidden(1, false);
    table_->setFacts(ReportFacts::delays(
        shown_->currentIndex() == 1 ? report.incoming : report.outgoing, report.outcome));
    table_->setColumnHidden(1, report.outcome != CallOutcome::InProgress);
}

TimelineView::TimelineView()
    : shown_(addDirections()),
      timeline_(new Timeline),
      none_(makeLabel("noOutliers", tr("None: no stage has taken much longer than usual."),
                      "quiet")) {
    column->addWidget(timeline_);
    column->addWidget(makeLabel("timelineLegend", Timeline::legend(), "quiet"));
    addHeading(tr("Outliers"));
    column->addWidget(none_);
    outliers_ = addTable("outliers", tr("Outliers"),
                         {tr("Caused by"), tr("At"), tr("Direction"), tr("Later by")});
}

void TimelineView::display(const CallLog& log) {
    timeline_->setLog(log, shown_->currentIndex() == 1);
    none_->setVisible(log.latest().outliers.empty());
    outliers_->setFacts(ReportFacts::outliers(log.latest()));
}

PathView::PathView(const Context& context)
    : route_(addTable("route", tr("Route"), {tr("Route"), tr("Transport"), tr("Round trip")})),
      packets_(addTable("packets", tr("Packets"),
                        {tr("Packets"), StageText::direction(false), StageText::direction(true)})),
      setup_(addTable("setup", tr("Set-up"), {tr("Set-up"), tr("Time")})) {
    Diagnostics& diagnostics = context.diagnostics;
    QPushButton* ping = onClick(makeButton("ping", tr("Ping at each layer")),
                                [&diagnostics] { diagnostics.ping(); });
    column->insertLayout(0, makeRow({ping, nullptr}));
    FactTable* pings =
        addTable("pings", tr("Pings"), {tr("Ten pings at"), tr("Median"), tr("Worst"), tr("Lost")});
    column->insertWidget(1, pings);
    setTabOrder(ping, pings);
    const auto follow = [=, &diagnostics, &phone = context.phone] {
        ping->setEnabled(phone.front() != nullptr && phone.front()->isAnswered());
        pings->setFacts(ReportFacts::pings(diagnostics.pings(), diagnostics.isPinging()));
    };
    follow();
    connect(&diagnostics, &Diagnostics::pinged, this, follow);
    connect(&context.phone, &Phone::changed, this, follow);
}

void PathView::display(const CallLog& log) {
    route_->setFacts(ReportFacts::route(log.latest()));
    packets_->setFacts(log.latest().setup.totalMs ? ReportFacts::packets(log.latest())
                                                  : ReportFacts::Facts());
    setup_->setFacts(ReportFacts::setup(log.latest()));
}

NodeView::NodeView(Diagnostics& diagnostics) : diagnostics_(diagnostics) {
    FactTable* table = addTable("nodeTable", tr("Peers, tunnels and traffic"), {{}, {}, {}});
    connect(&diagnostics, &Diagnostics::statusRead, this,
            [table](const NodeStatus& status) { table->setFacts(ReportFacts::node(status)); });
    connect(&timer_, &QTimer::timeout, this,
            [this] { isVisible() ? diagnostics_.readStatus() : timer_.stop(); });
}

void NodeView::showEvent(QShowEvent* /*event*/) {
    diagnostics_.readStatus();
    timer_.start(1s);
}

}  // namespace sotto::ui

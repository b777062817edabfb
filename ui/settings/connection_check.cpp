#include "ui/settings/connection_check.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/bridge/sentence.h"

namespace sotto::ui {

ConnectionCheck::ConnectionCheck(const Context& context)
    : Context(context),
      findings_(makeLabel("checkFindings")),
      copy_(makeButton("copyCheck", tr("Copy report"))) {
    QVBoxLayout* card = makeCard(this);
    QPushButton* run = makeButton("runCheck", tr("Check my connection"));
    card->addLayout(makeRow({run, copy_, nullptr}));
    card->addWidget(findings_);
    findings_->hide();
    copy_->hide();

    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, &diagnostics, &Diagnostics::readStatus);
    connect(run, &QPushButton::clicked, this, [this] {
        isRunning_ = true;
        diagnostics.readStatus();
    });
    connect(&diagnostics, &Diagnostics::statusRead, this, [this](const NodeStatus& status) {
        if (isRunning_) display(status.check);
    });
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(report_);
        go.tell(tr("The report is copied. It names no address and no person."), false);
    });
}

QString ConnectionCheck::lineOf(const ConnectionStep& step) {
    const QStringList kinds{tr("Finding servers by name"), tr("Meeting place"),
                            tr("Opening in the router"), tr("Kind of router")};
    const QStringList states{tr("works"), tr("fails"), tr("skipped"), tr("checking")};
    return tr("%1: %2. %3")
        .arg(kinds.value(static_cast<int>(step.kind)), states.value(static_cast<int>(step.state)),
             sentenceFor(step.finding));
}

void ConnectionCheck::display(const std::vector<ConnectionStep>& steps) {
    QStringList lines;
    for (const ConnectionStep& step : steps) lines << lineOf(step);
    say(findings_, lines.join('\n'));
    report_ = textOf(reportOf(steps));
    isRunning_ =
        std::ranges::count(steps, ConnectionStep::State::Pending, &ConnectionStep::state) > 0;
    copy_->setVisible(!isRunning_ && !steps.empty());
    if (isRunning_) timer_.start(500ms);
    if (!isRunning_) announce(findings_, lines.join(' '));
}

}  // namespace sotto::ui

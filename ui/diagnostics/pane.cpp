#include "ui/diagnostics/pane.h"

#include <QDir>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTabBar>

#include "ui/bridge/sentence.h"
#include "ui/call/call_text.h"
#include "ui/diagnostics/trial_view.h"
#include "ui/widgets/choice_box.h"

namespace sotto::ui {

Pane::Pane(const Context& context) : Context(context) {
    setObjectName("pane");
    setRole(this, "sidebar");
    setMinimumWidth(220);
}

void Pane::showEvent(QShowEvent* /*event*/) {
    if (calls_ == nullptr) build();
    display();
}

void Pane::build() {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(kGap, kSmallGap, kSmallGap, kSmallGap);
    layout->setSpacing(6);
    calls_ = new ChoiceBox("paneCalls", tr("Call"));
    QHBoxLayout* top = makeRow({calls_});
    layout->addLayout(top);
    for (const QString format : {"JSON", "CSV"}) {
        QPushButton* button =
            makeButton(format == "CSV" ? "exportCsv" : "exportJson", format, "flat");
        button->setAccessibleName(tr("Export as %1").arg(format));
        button->setToolTip(button->accessibleName());
        top->addWidget(onClick(button, [=, this] { askToExport('.' + format.toLower()); }));
    }
    verdict_ = makeLabel("verdict");
    verdict_->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    // Room for two lines, so that less moves when it changes.
    verdict_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    layout->addWidget(verdict_);
    QTabBar* tabs = makeTabs("paneTabs", tr("Views"),
                             {tr("Delay"), tr("Timeline"), tr("Path"), tr("Node"), tr("Trial")});
    layout->addWidget(tabs);
    setFocusProxy(tabs);
    stack_ = new QStackedLayout;
    layout->addLayout(stack_, 1);
    views_ = {new DelayView, new TimelineView, new PathView(*this), new NodeView(diagnostics),
              new TrialView(*this)};
    for (PaneView* view : views_) {
        auto* scroll = new QScrollArea;
        scroll->setObjectName("paneScroll");
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setWidgetResizable(true);
        scroll->setWidget(view);
        stack_->addWidget(scroll);
        connect(scroll->horizontalScrollBar(), &QScrollBar::rangeChanged, this,
                [this](int /*least*/, int most) { askForRoom(most); });
        connect(view, &PaneView::outdated, this, &Pane::display);
    }

    connect(tabs, &QTabBar::currentChanged, stack_, &QStackedLayout::setCurrentIndex);
    connect(tabs, &QTabBar::currentChanged, this, &Pane::display);
    connect(calls_, &ChoiceBox::activated, this, &Pane::display);
    connect(&diagnostics, &Diagnostics::callsListed, this, &Pane::listCalls);
    connect(&diagnostics, &Diagnostics::callReported, this, &Pane::display);
    listCalls();
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->objectName() != "paneScroll") child->show();
    }
}

/// Once for each width, and not of a user who has made it narrow.
void Pane::askForRoom(int lacking) {
    if (lacking == 0 || width() < sizeHint().width() || width() + lacking <= widestAsked_) return;
    widestAsked_ = width() + lacking;
    Q_EMIT cramped(widestAsked_);
}

void Pane::listCalls() {
    calls_->clear();
    for (const Diagnostics::Entry& entry : diagnostics.calls()) {
        const QString state =
            entry.call != 0 ? tr("Now") : CallText::outcome(entry.log.latest().outcome);
        calls_->addItem(tr("%1 · %2 · %3").arg(entry.party, CallText::when(entry.time), state));
    }
    // A call that was missed meanwhile must not hide the one that is going on.
    const auto live = std::ranges::max_element(diagnostics.calls(), {}, [this](const auto& each) {
        return std::pair(each.call != 0, each.call != 0 && each.member == diagnostics.followed());
    });
    if (live != diagnostics.calls().end())
        calls_->setCurrentIndex(static_cast<int>(live - diagnostics.calls().begin()));
    for (const char* name : {"exportJson", "exportCsv"})
        findChild<QWidget*>(name)->setEnabled(calls_->count() > 0);
    calls_->setEnabled(calls_->count() > 0);
    if (calls_->count() == 0) calls_->addItem(tr("No call yet"));
    display();
}

const CallLog* Pane::chosen() const {
    const auto index = static_cast<std::size_t>(calls_->currentIndex());
    return index < diagnostics.calls().size() ? &diagnostics.calls()[index].log : nullptr;
}

void Pane::display() {
    if (!isVisible()) return;
    const CallLog* log = chosen();
    views_.at(static_cast<std::size_t>(stack_->currentIndex()))
        ->display(log != nullptr ? *log : static_cast<const CallLog&>(CallLog()));
    if (log == nullptr) {
        setRole(verdict_, "quiet");
        return verdict_->setText(
            tr("During a call or a sound test, this shows how long each voice takes to arrive, and "
               "where that time goes."));
    }
    const Verdict verdict = verdictOf(log->latest());
    setRole(verdict_, verdict.grade == Verdict::Grade::Poor ? "error" : "");
    verdict_->setText(sentenceFor(verdict.sentence));
}

void Pane::askToExport(const QString& ending) {
    if (chosen() == nullptr) return;
    const QString name =
        tr("Sotto call %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HHmmss")) +
        ending;
    go.ask({tr("Export this call's figures"),
            tr("The file holds no address, key, name or sound."),
            {{"file", tr("File"), Question::Field::Kind::FileToSave,
              QDir::toNativeSeparators(QDir::home().filePath(name)), '*' + ending}},
            tr("Export"),
            [log = *chosen(), ending, &diagnostics = diagnostics](const Question::Answers& answers,
                                                                  const Done& done) {
                if (!textOf(pathOf(answers["file"])).endsWith(ending, Qt::CaseInsensitive))
                    return done(tr("The file's name must end in %1.").arg(ending));
                diagnostics.save(log, answers["file"], done);
            }});
}

}  // namespace sotto::ui

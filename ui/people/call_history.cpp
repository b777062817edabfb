#include "ui/people/call_history.h"

#include "ui/call/call_text.h"
#include "ui/widgets/parts.h"

namespace sotto::ui {
namespace {

constexpr std::size_t kCallsShown = 50;
constexpr int kWidestBubble = 300;

}  // namespace

CallHistory::CallHistory() {
    (new QVBoxLayout(this))->setContentsMargins({});
}

QString CallHistory::lineOf(const RecentCall& call) {
    const bool unheard = call.incoming && call.outcome == CallOutcome::Busy;
    const bool needsReason = unheard || call.outcome > CallOutcome::NoAnswer;
    const bool isLong = call.seconds >= 60;
    const QString length =
        (isLong ? tr("%L1 min") : tr("%L1 s")).arg(isLong ? call.seconds / 60 : call.seconds);
    if (call.outcome == CallOutcome::Completed)
        return (call.incoming ? tr("Incoming call · %1") : tr("Outgoing call · %1")).arg(length);
    return CallText::summary(call) + (needsReason ? '\n' + call.reason : QString());
}

void CallHistory::setCalls(const std::vector<RecentCall>& calls, const Somebody& who) {
    std::vector<const RecentCall*> theirs;
    QStringList keys;
    for (const RecentCall& call : calls) {
        if (call.who.id != who.id || (who.id.isEmpty() && call.who.target != who.target)) continue;
        theirs.insert(theirs.begin(), &call);
        keys << call.time.toString(Qt::ISODateWithMs) + lineOf(call) + (call.isOwed ? "!" : "");
        if (theirs.size() == kCallsShown) break;
    }
    if (std::exchange(shown_, keys) == keys) return;
    delete std::exchange(sheet_, new QWidget);
    auto* column = new QVBoxLayout(sheet_);
    column->setContentsMargins({});
    column->setSpacing(6);
    if (theirs.empty())
        column->addWidget(
            centred(makeLabel("noCalls", tr("Your calls with them will appear here."), "quiet")));
    QDate day;
    for (const RecentCall* call : theirs) {
        const QDate date = call->time.toLocalTime().date();
        if (std::exchange(day, date) != date) {
            const QString text =
                date == QDate::currentDate() ? tr("Today") : QLocale().toString(date);
            column->addWidget(centred(makeLabel("day", text, "quiet")));
        }
        addBubble(*call, call == theirs.back());
    }
    layout()->addWidget(sheet_);
}

void CallHistory::addBubble(const RecentCall& call, bool isLatest) {
    QLabel* arrow = makeLabel("callArrow");
    arrow->setWordWrap(false);
    arrow->setPixmap(iconOf(call.incoming ? Glyph::Incoming : Glyph::Outgoing,
                            call.isOwed ? &Theme::danger : &Theme::accent)
                         .pixmap(18, 18));
    QLabel* text = makeLabel(isLatest ? "personCalls" : "earlierCall");
    const QString line = lineOf(call);
    text->setWordWrap(line.contains('\n'));
    text->setMaximumWidth(kWidestBubble);
    QLabel* time = makeLabel("callTime", CallText::timeOfDay(call.time), "quiet");
    time->setWordWrap(false);
    auto* bubble = new QFrame;
    setRole(bubble, call.incoming ? "theirs" : "ours");
    bubble->setLayout(makeRow({arrow, text, time}));
    say(text, line);
    bubble->layout()->setContentsMargins(kGap, kSmallGap, kGap, kSmallGap);
    static_cast<QVBoxLayout*>(sheet_->layout())
        ->addLayout(call.incoming ? makeRow({bubble, nullptr}) : makeRow({nullptr, bubble}));
}

}  // namespace sotto::ui

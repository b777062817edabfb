#include "ui/people/history.h"

#include <QLocale>

#include "ui/call/call_text.h"
#include "ui/messages/message_bubble.h"

namespace sotto::ui {
namespace {

constexpr std::size_t kCallsShown = 50;
/// At first, and so many more each time that earlier ones are asked for.
constexpr std::size_t kMessagesShown = 30;
constexpr std::size_t kMostShownUnasked = 300;
constexpr int kWidestBubble = 300;

QWidget* onItsSide(QWidget* bubble, bool isIncoming) {
    constexpr int kIndent = 40;
    auto* row = new QWidget;
    row->setLayout(isIncoming ? makeRow({bubble, nullptr}) : makeRow({nullptr, bubble}));
    const bool isIndentedLeft = isIncoming == row->isRightToLeft();
    row->layout()->setContentsMargins(isIndentedLeft ? kIndent : 0, 0, isIndentedLeft ? 0 : kIndent,
                                      0);
    return row;
}

QString keyOf(const MessageEntry& message) {
    const bool isWhole = !message.incoming || message.state == MessageState::Delivered;
    return QString::number(message.id) + (isWhole ? "" : " announced");
}

}  // namespace

History::History(const Context& context) : Context(context), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(6);
}

QString History::lineOf(const RecentCall& call) {
    const bool unheard = call.incoming && call.outcome == CallOutcome::Busy;
    const bool needsReason = unheard || call.wasWhileAway || call.outcome > CallOutcome::NoAnswer;
    const bool isLong = call.seconds >= 60;
    const QString length =
        (isLong ? tr("%L1 min") : tr("%L1 s")).arg(isLong ? call.seconds / 60 : call.seconds);
    if (call.wasGroup) return tr("Group call · %1").arg(length);
    if (call.outcome == CallOutcome::Completed)
        return (call.incoming ? tr("Incoming call · %1") : tr("Outgoing call · %1")).arg(length);
    return CallText::summary(call) + (needsReason ? '\n' + call.reason : QString());
}

QWidget* History::makeCallBubble(const RecentCall& call, bool isLatest) {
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
    return onItsSide(bubble, call.incoming);
}

void History::setPerson(const Somebody& who, const QString& words) {
    const bool isOther = who.id != who_.id || (who.id.isEmpty() && who.target != who_.target);
    const bool isFresh = isOther || words != words_ || most_ == 0;
    // All that is unread is shown, and an arrival takes no row from whoever reads further up.
    const auto news =
        static_cast<std::size_t>(std::max(who.unread - (isFresh ? 0 : who_.unread), 0));
    if (isFresh) most_ = kMessagesShown;
    most_ = std::max(most_, std::min(most_ + news, kMostShownUnasked));
    if (isOther) {
        firstUnread_.reset();
        place({});
    }
    who_ = who;
    words_ = words;
    load();
}

void History::load() {
    messages.read(who_.id, words_, most_ + 1, this,
                  [this, load = ++loads_](std::vector<MessageEntry> found) {
                      if (load == loads_) display(std::move(found));
                  });
}

std::vector<const RecentCall*> History::calls(const QDateTime& since) const {
    std::vector<const RecentCall*> theirs;
    for (const RecentCall& call : book->calls) {
        const bool isTheirs =
            call.who.id == who_.id && (!who_.id.isEmpty() || call.who.target == who_.target);
        if (isTheirs && words_.isEmpty() && theirs.size() < kCallsShown &&
            (!since.isValid() || call.time >= since))
            theirs.insert(theirs.begin(), &call);
    }
    std::ranges::stable_sort(theirs, [](const RecentCall* one, const RecentCall* other) {
        return one->time < other->time;
    });
    return theirs;
}

void History::display(std::vector<MessageEntry> found) {
    std::vector<Row> rows;
    const auto addLabel = [&](const char* name, const QString& text, const char* role) {
        const auto same = std::ranges::count_if(
            rows, [&](const Row& each) { return each.key.startsWith(name + text); });
        rows.push_back({name + text + QString::number(same),
                        [=] { return centred(makeLabel(name, text, role)); }});
    };
    QDate day;
    const auto addDay = [&](const QDateTime& time) {
        const QDate date = time.toLocalTime().date();
        if (std::exchange(day, date) != date)
            addLabel("day", date == QDate::currentDate() ? tr("Today") : QLocale().toString(date),
                     "quiet");
    };

    const bool hasEarlier = found.size() > most_;
    if (hasEarlier) {
        found.erase(found.begin());
        rows.push_back({"earlier", [this] {
                            return onClick(
                                makeButton("earlierMessages", tr("Show earlier messages"), "flat"),
                                [this] {
                                    most_ += kMessagesShown;
                                    Q_EMIT growingUpwards();
                                    load();
                                });
                        }});
    }
    const auto theirs = calls(hasEarlier ? dateOf(found.front().time) : QDateTime());
    auto call = theirs.begin();
    const auto addCallsUntil = [&](const QDateTime& end) {
        for (; call != theirs.end() && (!end.isValid() || (*call)->time <= end); ++call) {
            const RecentCall& each = **call;
            const bool isLatest = &each == theirs.back();
            addDay(each.time);
            rows.push_back({QString("%1 %2 %3 %4 ")
                                    .arg(each.time.toMSecsSinceEpoch())
                                    .arg(call - theirs.begin())
                                    .arg(each.isOwed)
                                    .arg(isLatest) +
                                lineOf(each),
                            [&each, isLatest] { return makeCallBubble(each, isLatest); }});
        }
    };
    for (const MessageEntry& message : found) {
        addCallsUntil(dateOf(message.time));
        addDay(dateOf(message.time));
        // What arrives while the page is being read needs no mark.
        if (message.unread && !firstUnread_ &&
            (rows_.isEmpty() || !isActiveWindow() || !isVisible()))
            firstUnread_ = message.id;
        if (message.id == firstUnread_) addLabel("unreadMark", tr("New messages"), "accent");
        rows.push_back({keyOf(message), [this, &message] {
                            return onItsSide(new MessageBubble(*this, message), message.incoming);
                        }});
    }
    addCallsUntil({});
    if (rows.empty() && !words_.isEmpty())
        addLabel("noMatches", tr("No message has those words."), "quiet");
    if (rows.empty())
        addLabel("noCalls", tr("Your calls and messages with them will appear here."), "quiet");
    place(rows);
    for (const MessageEntry& message : found)
        rows_.value(keyOf(message))->findChild<MessageBubble*>()->setMessage(message);
}

void History::place(const std::vector<Row>& rows) {
    QHash<QString, QWidget*> earlier = std::exchange(rows_, {});
    for (const Row& row : rows) rows_.insert(row.key, earlier.take(row.key));
    for (QWidget* gone : std::as_const(earlier)) {
        if (gone->isAncestorOf(window()->focusWidget())) setFocus();
        delete gone;
    }
    QWidget* previous = this;
    for (int index = 0; const Row& row : rows) {
        QWidget*& widget = rows_[row.key];
        if (widget == nullptr) widget = row.make();
        if (column_->indexOf(widget) != index) {
            column_->removeWidget(widget);
            column_->insertWidget(index, widget);
        }
        ++index;
        QList<QPushButton*> buttons = widget->findChildren<QPushButton*>();
        if (auto* button = qobject_cast<QPushButton*>(widget)) buttons << button;
        for (QPushButton* button : buttons) {
            if (previous != this) setTabOrder(previous, button);
            previous = button;
        }
    }
}

}  // namespace sotto::ui

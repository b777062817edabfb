#include "ui/people/person_page.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/call/call_text.h"
#include "ui/call/signs.h"
#include "ui/widgets/switch.h"
#include "ui/window/questions.h"

namespace sotto::ui {

PersonPage::PersonPage(const Context& context)
    : Page(context, "personPage", Place::Top, 560),
      avatar_(new Avatar(64)),
      name_(makeHeading("personName", {}, 1.5)),
      standing_(makeLabel("personStanding")),
      presence_(makeLabel("personPresence", {}, "quiet")),
      calls_(makeLabel("personCalls", {}, "quiet")),
      safetyNumber_(makeCode("safetyNumber")) {
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    for (QLabel* label : {name_, standing_, presence_}) {
        // Whichever way their name runs, it stands beside their picture.
        label->setAlignment((isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute);
        words->addWidget(label);
    }
    words->addStretch();
    QHBoxLayout* head = makeRow({avatar_});
    head->addSpacing(kSmallGap);
    head->addLayout(words, 1);
    column()->addLayout(head);
    addActions();
    addHiddenCard();
    addReplyCard();
    addContactCards();
    addCard(column(), tr("Latest calls"))->addWidget(calls_);

    connect(&book, &PhonebookModel::changed, this, &PersonPage::display);
    connect(&book, &PhonebookModel::presenceChanged, this, [this] {
        if (who_.isContact && !who_.blocked)
            say(presence_, CallText::presence(book.presenceOf(who_.id)));
        showReplyCard();
    });
    connect(&session, &Session::reachChanged, this, &PersonPage::showReplyCard);
}

void PersonPage::addHiddenCard() {
    callHidden_ =
        onClick(makeButton("callHidden", tr("Call hidden")), [this] { phone.dial(who_, true); });
    addCard(column())->addLayout(
        makeRow({makeLabel("hiddenHint",
                           tr("They learn who is calling. This call does not show where you are, "
                              "but to keep that from them altogether, switch on Hide my address."),
                           "quiet"),
                 callHidden_}));
    connect(&settings, &SettingsStore::changed, this, &PersonPage::showHiddenCard);
}

void PersonPage::showHiddenCard() {
    const Settings& chosen = settings.get();
    callHidden_->parentWidget()->setVisible(!who_.target.isEmpty() && !chosen.hidesAddress &&
                                            (chosen.usesSeeds || !chosen.relays.isEmpty()));
}

void PersonPage::addReplyCard() {
    QVBoxLayout* card = addCard(column(), tr("Cannot get through?"));
    replyHint_ = makeLabel("replyHint", {}, "quiet");
    const auto copy = [this] {
        if (const QString error = session.awaitReply(who_.id); !error.isEmpty())
            return go.tell(error, true);
        QGuiApplication::clipboard()->setText(book->link);
        go.tell(tr("Your reply code is copied. Send it now: Sotto tries for ten minutes."), false);
    };
    card->addLayout(
        makeRow({replyHint_, onClick(makeButton("copyReply", tr("Copy reply code")), copy)}));
}

void PersonPage::showReplyCard() {
    const Presence presence = book.presenceOf(who_.id);
    const bool isAway = presence == Presence::Offline || presence == Presence::Unknown;
    replyHint_->parentWidget()->setVisible(who_.isContact && !who_.blocked && isAway &&
                                           !session.reach().isHidden);
    replyHint_->setText(
        session.reach().knowsPublicAddress
            ? tr("If their Sotto is open, send them a reply code to add as an invitation. Then "
                 "both of you try at once, which gets through most routers.")
            : tr("Send them a reply code to add as an invitation. To work beyond your own network, "
                 "it needs the public meeting place or a STUN server, under Settings, Network."));
}

void PersonPage::addActions() {
    const auto asking = [this](QPushButton* button,
                               Question (Questions::*question)(const Somebody&) const) {
        return onClick(button, [=, this] { go.ask((Questions(*this).*question)(who_)); });
    };
    call_ = onClick(makeButton("call", tr("Call"), "primary", Glyph::Call),
                    [this] { phone.dial(who_); });
    add_ = asking(makeButton("acceptRequest", tr("Add contact"), "", Glyph::AddPerson),
                  &Questions::add);
    dismiss_ = onClick(makeButton("dismissRequest", tr("Dismiss"), "flat"), [this] {
        book.dismissRequest(who_.id, go.tellingFailure());
        go.close(Screen::Person);
    });
    rename_ = asking(makeButton("rename", tr("Rename"), "flat"), &Questions::rename);
    block_ = onClick(makeButton("block", tr("Block"), "flat"), [this] {
        if (!who_.blocked) return go.ask(Questions(*this).block(who_));
        book.set(&Phonebook::setBlocked, who_.id, false, go.tellingFailure());
    });
    remove_ = asking(makeButton("remove", tr("Remove"), "flat"), &Questions::remove);
    column()->addLayout(makeRow({call_, add_, nullptr, dismiss_, rename_, block_, remove_}));
}

Switch* PersonPage::makeMark(const char* name, PhonebookModel::Mark mark, const QString& text,
                             const QString& explanation) {
    auto* control = new Switch(name, text, explanation);
    connect(control, &Switch::clicked, this, [=, this](bool on) {
        book.set(mark, who_.id, on, [this](const QString& error) {
            go.tellingFailure()(error);
            display();
        });
    });
    return control;
}

void PersonPage::addContactCards() {
    QVBoxLayout* safety = addCard(
        column(), tr("Safety number"),
        tr("Compare it with theirs, in person or in a call where you know their voice. If it is "
           "the same, nobody stands between you."));
    safety->addWidget(safetyNumber_);
    verified_ = makeMark("verified", &Phonebook::setVerified, tr("We have the same number"), {});
    safety->addWidget(verified_);

    QVBoxLayout* options = addCard(column());
    muted_ = makeMark("silenced", &Phonebook::setMuted, tr("Do not ring"),
                      tr("Their calls are only listed as missed."));
    isPublic_ = makeMark("shared", &Phonebook::setPublic, tr("Share this contact"),
                         tr("People who know you can look them up by your name for them."));
    options->addWidget(muted_);
    options->addWidget(isPublic_);
}

void PersonPage::setPerson(const Somebody& who) {
    who_ = who;
    display();
}

void PersonPage::display() {
    who_ = book.latest(who_);
    for (const RecentCall& call : book->calls) {
        if (who_.target.isEmpty() && !who_.id.isEmpty() && call.who.id == who_.id)
            who_.target = call.who.target;
    }
    const bool asked = std::ranges::any_of(
        book->requests, [&](const Request& request) { return request.who.id == who_.id; });
    avatar_->show(who_.id, who_.name.isEmpty() ? who_.claim : who_.name);
    say(name_, who_.title());
    say(standing_, who_.blocked ? tr("Blocked") : who_.standing());
    setRole(standing_, who_.imitates || who_.revoked || who_.blocked ? "error"
                       : who_.verified                               ? "accent"
                                                                     : "quiet");
    const QString id =
        who_.fingerprint.isEmpty() ? QString() : tr("Their ID: %1").arg(who_.fingerprint);
    say(presence_, who_.isContact ? CallText::presence(book.presenceOf(who_.id)) : id);
    setAccessibleName(who_.title());
    setAccessibleDescription(standing_->text());

    call_->setVisible(!who_.target.isEmpty());
    add_->setVisible(!who_.isContact && !who_.blocked &&
                     (asked || (!who_.id.isEmpty() && !who_.target.isEmpty())));
    setRole(add_, call_->isHidden() ? "primary" : "");
    add_->setIcon(iconOf(Glyph::AddPerson, call_->isHidden() ? &Theme::onFill : &Theme::text));
    dismiss_->setVisible(asked);
    rename_->setVisible(who_.isContact);
    remove_->setVisible(who_.isContact);
    block_->setVisible(!who_.id.isEmpty());
    relabel(block_, who_.blocked ? tr("Unblock") : tr("Block"));

    verified_->parentWidget()->setVisible(who_.isContact);
    muted_->parentWidget()->setVisible(who_.isContact);
    constexpr qsizetype kLineLength = 24;
    QString number = book.safetyNumber(who_.id);
    for (qsizetype at = kLineLength - 1; at < number.size(); at += kLineLength) number[at] = '\n';
    safetyNumber_->setText(number);
    verified_->setChecked(who_.verified);
    muted_->setChecked(who_.muted);
    isPublic_->setChecked(who_.isPublic);
    showHiddenCard();
    showReplyCard();
    showCalls();
}

void PersonPage::showCalls() {
    constexpr qsizetype kCallsShown = 8;
    QStringList lines;
    for (const RecentCall& call : book->calls) {
        if (call.who.id != who_.id || (who_.id.isEmpty() && call.who.target != who_.target))
            continue;
        QString line = tr("%1 · %2").arg(CallText::when(call.time), CallText::summary(call));
        const bool unheard = call.incoming && call.outcome == CallOutcome::Busy;
        if (unheard || call.outcome > CallOutcome::NoAnswer)
            line = tr("%1. %2").arg(line, call.reason);
        lines << line;
        if (lines.size() == kCallsShown) break;
    }
    say(calls_, lines.join('\n'));
    calls_->parentWidget()->setVisible(!lines.isEmpty());
}

}  // namespace sotto::ui

#include "ui/people/person_details.h"

#include <QClipboard>
#include <QGuiApplication>

#include "ui/messages/message_questions.h"
#include "ui/widgets/switch.h"
#include "ui/window/questions.h"

namespace sotto::ui {

PersonDetails::PersonDetails(const Context& context) : Context(context) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    addOptions(column);
    addHiddenCard(column);
    addReplyCard(column);
    connect(&settings, &SettingsStore::changed, this, &PersonDetails::display);
    connect(&book, &PhonebookModel::presenceChanged, this, &PersonDetails::display);
    connect(&session, &Session::reachChanged, this, &PersonDetails::display);
}

void PersonDetails::addOptions(QBoxLayout* column) {
    QVBoxLayout* card = addCard(column);
    const auto offer = [&](const char* name, PhonebookModel::Mark mark, const QString& text,
                           const QString& explanation) {
        auto* control = new Switch(name, text, explanation);
        connect(control, &Switch::clicked, this, [=, this](bool on) {
            book.set(mark, who_.id, on, [this](const QString& error) {
                go.tellingFailure()(error);
                display();
            });
        });
        card->addWidget(control);
        return control;
    };
    muted_ = offer("silenced", &Phonebook::setMuted, tr("Do not ring"),
                   tr("Their calls are only listed as missed."));
    isPublic_ = offer("shared", &Phonebook::setPublic, tr("Share this contact"),
                      tr("People who know you can look them up by your name for them."));
    rename_ = onClick(makeButton("rename", tr("Rename")),
                      [this] { go.ask(Questions(*this).rename(who_)); });
    block_ = onClick(makeButton("block", tr("Block")), [this] {
        if (!who_.blocked) return go.ask(Questions(*this).block(who_));
        book.set(&Phonebook::setBlocked, who_.id, false, go.tellingFailure());
    });
    remove_ = onClick(makeButton("remove", tr("Remove")),
                      [this] { go.ask(Questions(*this).remove(who_)); });
    QPushButton* clear = onClick(makeButton("deleteMessages", tr("Delete messages")),
                                 [this] { go.ask(MessageQuestions(*this).removeAll(who_)); });
    card->addLayout(makeRow({rename_, nullptr, clear, block_, remove_}));
}

void PersonDetails::addHiddenCard(QBoxLayout* column) {
    callHidden_ =
        onClick(makeButton("callHidden", tr("Call hidden")), [this] { phone.dial(who_, true); });
    addCard(column)->addLayout(
        makeRow({makeLabel("hiddenHint",
                           tr("They learn who is calling. This call does not show where you are, "
                              "but to keep that from them altogether, switch on Hide my address."),
                           "quiet"),
                 callHidden_}));
}

void PersonDetails::addReplyCard(QBoxLayout* column) {
    QVBoxLayout* card = addCard(column, tr("Cannot get through?"));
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

void PersonDetails::setPerson(const Somebody& who) {
    who_ = who;
    display();
}

void PersonDetails::display() {
    for (QWidget* widget : std::array<QWidget*, 4>{muted_, isPublic_, rename_, remove_})
        widget->setVisible(who_.isContact);
    muted_->setChecked(who_.muted);
    isPublic_->setChecked(who_.isPublic);
    block_->parentWidget()->setVisible(!who_.id.isEmpty());
    relabel(block_, who_.blocked ? tr("Unblock") : tr("Block"));

    const Settings& chosen = settings.get();
    callHidden_->parentWidget()->setVisible(!who_.target.isEmpty() && !chosen.hidesAddress &&
                                            (chosen.usesSeeds || !chosen.relays.isEmpty()));

    const Presence presence = book.presenceOf(who_.id);
    const bool isAway = presence == Presence::Offline || presence == Presence::Unknown;
    replyHint_->parentWidget()->setVisible(who_.isContact && !who_.blocked && isAway &&
                                           !session.reach().isHidden);
    replyHint_->setText(
        session.reach().knowsPublicAddress
            ? tr("If their Sotto is open, send them a reply code to add as an invitation. Then "
                 "both of you try at once, which gets through most routers.")
            : tr("Send them a reply code to add as an invitation. To work beyond your own network, "
                 "it needs the public meeting place, under Settings, Network."));
}

}  // namespace sotto::ui

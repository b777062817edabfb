#include "ui/people/meeting_pages.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

#include "ui/bridge/sentence.h"
#include "ui/call/signs.h"
#include "ui/settings/reach_cards.h"
#include "ui/window/questions.h"

namespace sotto::ui {

StartPage::StartPage(const Context& context) : Page(context, "startPage", Place::Middle, 380) {
    auto* avatar = new Avatar(72);
    column()->addLayout(makeRow({nullptr, avatar, nullptr}));
    QLabel* title = addTitle(tr("Start"));
    QLabel* hint = centred(makeLabel("startHint", {}, "quiet"));
    column()->addWidget(hint);
    column()->addSpacing(4);
    const auto offer = [&](QPushButton* button, const std::function<void()>& action) {
        button->setMinimumHeight(42);
        column()->addWidget(onClick(button, action));
    };
    offer(makeButton("invite", tr("Invite someone"), "primary", Glyph::Invite),
          [this] { go.open(Screen::Invite); });
    offer(makeButton("haveInvitation", tr("I have an invitation"), "", Glyph::AddPerson),
          [this] { go.openInvitation({}); });
    const auto test = [this] {
        phone.startSoundTest();
        go.open(Screen::Call);
    };
    column()->addLayout(
        makeRow({nullptr, onClick(makeButton("echoTest", tr("Test my sound"), "flat"), test),
                 onClick(makeButton("importAtStart", tr("Import contacts"), "flat"),
                         [this] { go.ask(Questions(*this).importContacts()); }),
                 nullptr}));

    const auto display = [=, this] {
        avatar->show(book->me.id, book->me.name);
        say(title, tr("Hello, %1").arg(book->me.mention()));
        hint->setText(book->contacts.empty() ? tr("To call someone, one of you invites the other. "
                                                  "You need to do that only once.")
                                             : tr("Choose a contact to call, or add someone new."));
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
}

InvitePage::InvitePage(const Context& context) : Page(context, "invitePage", Place::Middle, 500) {
    addTitle(tr("Invite someone"),
             tr("Send this link in any message, or let them scan the code. Whoever has it can call "
                "you and, unless you hide it, see your network address."));
    QLineEdit* field = makeField("myLink", tr("Your invitation"));
    field->setReadOnly(true);
    QPushButton* copy = makeButton("copyLink", tr("Copy link"), "primary");
    auto* code = new QrCode("qrCode", tr("Your invitation as a QR code"));
    QVBoxLayout* card = addCard(column());
    card->addLayout(makeRow({field, copy}));
    ReachCards(*this).addLocalWarning(card);
    card->addLayout(makeRow({nullptr, code, nullptr}));
    column()->addWidget(centred(
        makeLabel("inviteNext",
                  tr("Keep Sotto open. When they add you, they appear under Requests."), "quiet")));
    startAt(copy);

    onClick(copy, [this] {
        QGuiApplication::clipboard()->setText(book->link);
        go.tell(tr("Your invitation is copied. Paste it into a message."), false);
    });
    const auto display = [=, this] {
        field->setText(book->link);
        field->setCursorPosition(0);
        code->setLink(book->link);
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
}

AddPage::AddPage(const Context& context)
    : Page(context, "addPage", Place::Middle, 500),
      invitation_(makeField("theirLink", tr("Their invitation"), tr("Paste it here"))),
      verdict_(makeLabel("invitationVerdict")),
      details_(new QWidget),
      nameLabel_(makeLabel("fieldLabel", tr("Your name for them"))),
      name_(makeField("theirName", nameLabel_->text())),
      add_(makeButton("addContact", tr("Add contact"))),
      addAndCall_(makeButton("addAndCall", tr("Add and call"), "primary", Glyph::Call)) {
    addTitle(
        tr("Add someone"),
        tr("Paste the invitation or reply code that they sent you. The whole message will do."));
    QVBoxLayout* card = addCard(column());
    card->addLayout(makeRow({invitation_, onClick(makeButton("pasteLink", tr("Paste")), [this] {
                                 setInvitation(QGuiApplication::clipboard()->text());
                             })}));
    card->addWidget(verdict_);
    card->addWidget(details_);
    auto* details = new QVBoxLayout(details_);
    details->setContentsMargins(0, 4, 0, 0);
    details->setSpacing(kSmallGap);
    details->addWidget(nameLabel_);
    details->addWidget(name_);
    details->addSpacing(4);
    details->addLayout(makeRow({nullptr, onClick(add_, [this] { add(false); }),
                                onClick(addAndCall_, [this] { add(true); })}));
    startAt(invitation_);

    connect(invitation_, &QLineEdit::textChanged, this, &AddPage::check);
    for (QLineEdit* field : {invitation_, name_})
        connect(field, &QLineEdit::returnPressed, this, [this] { add(false); });
    check();
}

void AddPage::setInvitation(const QString& text) {
    invitation_->setText(text);
    invitation_->setCursorPosition(0);
    check();
}

void AddPage::check() {
    const QString text = invitation_->text();
    const auto checked = book.checkInvitation(text);
    who_ = checked ? std::optional(*checked) : std::nullopt;
    details_->setVisible(who_.has_value());
    setRole(verdict_, !who_ || who_->imitates ? "error" : "accent");
    QString verdict = text.trimmed().isEmpty() ? QString() : errorOf(checked);
    if (who_) {
        const bool known = who_->isContact;
        verdict = (known ? tr("%1 is your contact already.") : tr("This is an invitation from %1."))
                      .arg(who_->mention());
        if (who_->imitates) verdict += ' ' + who_->standing();
        const bool isUnproven = book.isUnproven(text);
        if (isUnproven) {
            setRole(verdict_, "error");
            verdict = tr("This link names %1, who has not signed it, so it changes nothing. "
                         "Calling it shows your address to whoever made it; the call goes through "
                         "only if it is really them.")
                          .arg(who_->mention());
        }
        add_->setVisible(!isUnproven);
        name_->setText(who_->claim);
        name_->setVisible(!known);
        nameLabel_->setVisible(!known);
        relabel(add_, known ? tr("Update contact") : tr("Add contact"));
        relabel(addAndCall_, isUnproven ? tr("Call this link")
                             : known    ? tr("Update and call")
                                        : tr("Add and call"));
    }
    say(verdict_, verdict);
    invitation_->setAccessibleDescription(verdict);
}

void AddPage::add(bool thenCall) {
    if (!who_) return;
    if (book.isUnproven(who_->target)) {
        if (thenCall) phone.dial(*who_);
        return;
    }
    book.add(name_->text(), who_->target, [=, this, added = *who_](const QString& error) {
        if (!error.isEmpty()) {
            setRole(verdict_, "error");
            say(verdict_, error);
            return announce(this, error);
        }
        // It may be a reply code, whose owner is trying our addresses now.
        if (settings.get().seeksPresence && book.latest(added).proven) session.awaitReply(added.id);
        go.openPerson(book.latest(added), true);
        setInvitation({});
        if (thenCall) phone.dial(book.latest(added));
    });
}

}  // namespace sotto::ui

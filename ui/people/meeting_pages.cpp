#include "ui/people/meeting_pages.h"

#include <QClipboard>
#include <QGuiApplication>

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
    offer(makeButton("invite", tr("Copy my invitation"), "primary", Glyph::Invite),
          [this] { go.invite(false); });
    offer(makeButton("inviteByWords", tr("Invite with spoken words"), "", Glyph::Speech),
          [this] { go.invite(true); });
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
        avatar->setPerson(book->me);
        say(title, tr("Hello, %1").arg(book->me.mention()));
        hint->setText(book->contacts.empty() ? tr("To call someone, one of you invites the other. "
                                                  "You need to do that only once.")
                                             : tr("Choose a contact to call, or add someone new."));
    };
    display();
    connect(&book, &PhonebookModel::changed, this, display);
}

InvitePage::InvitePage(const Context& context)
    : Page(context, "invitePage", Place::Middle, 540),
      words_(makeCode("myWords")),
      wordsNote_(makeLabel("wordsNote")),
      getWords_(makeButton("getWords", {}, "", Glyph::Speech)) {
    addTitle(tr("Invite someone"),
             tr("Whoever has your invitation can call you and, unless you hide it, see your "
                "internet address. They need Sotto on a computer."));
    QVBoxLayout* card = addCard(column(), tr("Send it in any message"));
    QLabel* preview = makeLabel("greeting", {}, "bubble");
    card->addWidget(preview);
    ReachCards(*this).addLocalWarning(card);
    QPushButton* button =
        onClick(makeButton("copyLink", tr("Copy my invitation"), "primary", Glyph::Invite),
                [this] { copy(); });
    card->addLayout(makeRow({nullptr, button}));
    startAt(button);

    card = addCard(column(), tr("Or say it on the phone"));
    card->addWidget(words_);
    card->addWidget(wordsNote_);
    card->addLayout(makeRow({nullptr, onClick(getWords_, [this] {
                                 settings.get().consent.rendezvous ? getWords()
                                                                   : go.openNetworkSettings();
                             })}));
    connect(&session, &Session::happened, this, [this](const Event& event) {
        if (const auto* left = std::get_if<InvitationLeft>(&event); left && !getWords_->isEnabled())
            onLeft(*left);
    });
    connect(&session, &Session::nodeStopped, this, &InvitePage::forgetWords);
    connect(&settings, &SettingsStore::changed, this, [this](const Settings& before) {
        if (before.consent != settings.get().consent) forgetWords();
    });
    auto display = [=, this, identity = book->me.id]() mutable {
        constexpr qsizetype kShownOfLink = 16;
        say(preview, greetingWith(book->link.left(kShownOfLink) + QChar(0x2026)));
        if (std::exchange(identity, book->me.id) != book->me.id) forgetWords();
    };
    display();
    forgetWords();
    connect(&book, &PhonebookModel::changed, this, display);
}

QString InvitePage::greetingWith(const QString& link) const {
    QString text = tr("Hello, this is %1. Let's talk on Sotto, a free program for private calls "
                      "between computers, with no account.")
                       .arg(book->me.name);
    if (const QString homepage = SOTTO_HOMEPAGE; !homepage.isEmpty())
        text += '\n' + tr("You can get it at %1").arg(homepage);
    return text + '\n' +
           tr("Install Sotto on your computer, choose “I have an invitation”, and paste this "
              "message.") +
           '\n' + link;
}

void InvitePage::copy() {
    QGuiApplication::clipboard()->setText(greetingWith(book->link));
    go.tell(tr("Your invitation is copied. Paste it into a message."), false);
}

void InvitePage::showWords(const QString& words, const QString& note, const char* role) {
    say(words_, words);
    say(wordsNote_, note);
    setRole(wordsNote_, role);
    getWords_->setEnabled(true);
    relabel(getWords_, !settings.get().consent.rendezvous ? tr("Open the settings")
                       : words.isEmpty()                  ? tr("Get eight words")
                                                          : tr("Get new words"));
}

void InvitePage::forgetWords() {
    if (!settings.get().consent.rendezvous)
        return showWords({}, sentenceFor({Code::WordsNeedRendezvous}), "quiet");
    showWords({}, tr("Eight common words stand for your invitation for a day."), "quiet");
}

void InvitePage::getWords() {
    if (!session.node()) return;
    if (const auto asked = session.node()->leaveInvitation(book->link.toStdString()); !asked)
        return onLeft({{}, asked.error()});
    showWords({}, tr("Getting your words ready…"), "quiet");
    if (getWords_->hasFocus()) setFocus();
    getWords_->setEnabled(false);
}

void InvitePage::onLeft(const InvitationLeft& left) {
    QString words = left.error ? QString() : textOf(left.words);
    if (!left.error) words = words.section(' ', 0, 3) + '\n' + words.section(' ', 4);
    showWords(words,
              left.error ? sentenceFor(*left.error)
                         : tr("They type these under “I have an invitation”. The words work for a "
                              "day, or for about two hours after you quit or lock Sotto."),
              left.error ? "error" : "quiet");
    announce(this, words + ' ' + wordsNote_->text());
}

}  // namespace sotto::ui

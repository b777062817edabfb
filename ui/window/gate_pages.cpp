#include "ui/window/gate_pages.h"

#include <QLineEdit>

#include "base/text.h"
#include "ui/bridge/sentence.h"
#include "ui/desktop/desktop.h"
#include "ui/settings/reach_cards.h"
#include "ui/settings/sound_controls.h"
#include "ui/theme/app_icon.h"
#include "ui/window/questions.h"

namespace sotto::ui {
namespace {

QLabel* makeLogo() {
    QLabel* logo = centred(makeLabel("logo"));
    logo->setPixmap(appIcon().pixmap(64, 64));
    return logo;
}

QVBoxLayout* makeStep(const QString& title, const QString& hint) {
    auto* step = new QVBoxLayout(new QWidget);
    step->setContentsMargins({});
    step->setSpacing(kGap);
    step->addWidget(centred(makeHeading("title", title, 1.6)));
    step->addWidget(centred(makeLabel("hint", hint, "quiet")));
    step->addSpacing(4);
    return step;
}

}  // namespace

WelcomePage::WelcomePage(const Context& context)
    : Page(context, "welcomePage", Place::Middle, kNarrow),
      name_(makeField("myName", tr("Your name"))),
      error_(makeLabel("nameError", {}, "error")),
      nameStep_(makeNameStep()),
      soundStep_(makeSoundStep()) {
    setAccessibleName(tr("Welcome to Sotto"));
    column()->addWidget(makeLogo());
    column()->addWidget(nameStep_);
    column()->addWidget(soundStep_);
    startAt(name_);
    connect(&book, &PhonebookModel::changed, this, [this] {
        if (book->me.name.isEmpty() || nameStep_->isHidden()) return;
        if (!std::exchange(named_, false)) return go.close(Screen::Welcome);
        setFocus();
        nameStep_->hide();
        soundStep_->show();
        announce(this, tr("Check your sound"));
    });
}

void WelcomePage::enter() {
    const bool unnamed = book->me.name.isEmpty();
    nameStep_->setVisible(unnamed);
    soundStep_->setVisible(!unnamed);
    Page::enter();
}

QWidget* WelcomePage::makeNameStep() {
    QVBoxLayout* step =
        makeStep(tr("Welcome to Sotto"), tr("Private calls, straight from your computer to theirs. "
                                            "There is no account to make."));
    QVBoxLayout* card =
        addCard(step, tr("What is your name?"), tr("The people you invite or call will see it."));
    card->addWidget(name_);
    card->addWidget(error_);
    error_->hide();
    card->addWidget(
        onClick(makeButton("continue", tr("Continue"), "primary"), [this] { takeName(); }));
    connect(name_, &QLineEdit::returnPressed, this, &WelcomePage::takeName);
    step->addLayout(
        makeRow({nullptr,
                 onClick(makeButton("haveComputer", tr("I use Sotto on another computer"), "flat"),
                         [this] { go.link(true); }),
                 nullptr}));
    step->addLayout(makeRow({nullptr,
                             onClick(makeButton("haveBackup", tr("I have a backup"), "flat"),
                                     [this] { go.ask(Questions(*this).restore()); }),
                             onClick(makeButton("haveCode", tr("I have a recovery code"), "flat"),
                                     [this] { go.ask(Questions(*this).recover()); }),
                             nullptr}));
    return step->parentWidget();
}

QWidget* WelcomePage::makeSoundStep() {
    QVBoxLayout* step = makeStep(tr("Check your sound"),
                                 tr("You can change all of this later, also during a call."));
    QVBoxLayout* card = addCard(step);
    card->addWidget(new SoundControls(*this, SoundControls::Extent::WithRinger));
    card->addSpacing(4);
    card->addWidget(new SoundCheck(*this));
    step->addWidget(onClick(makeButton("soundDone", tr("Done"), "primary"),
                            [this] { go.close(Screen::Welcome); }));
    return step->parentWidget();
}

void WelcomePage::takeName() {
    if (name_->text().trimmed().isEmpty())
        return say(error_, tr("Type a name; a nickname will do."));
    named_ = true;
    const Done done = [this](const QString& error) {
        say(error_, error);
        if (!error.isEmpty()) named_ = false;
    };
    session.phonebook() ? zones.renameIdentity({}, name_->text(), done)
                        : session.create(name_->text(), done);
}

ConsentPage::ConsentPage(const Context& context)
    : Page(context, "consentPage", Place::Middle, 500) {
    column()->addWidget(makeLogo());
    addTitle(
        tr("How may calls find you?"),
        tr("Sotto finds your friends through your router and a public file-sharing network, where "
           "strangers see your internet address but never who you are or what you say."));
    column()->addWidget(centred(makeLabel(
        "alsoDoes", tr("It also starts when you log in, and opens the invitations that you click."),
        "quiet")));
    column()->addSpacing(kSmallGap);
    const auto finish = [this](bool recommended) {
        settings.change([&](Settings& now) {
            now.askedAboutReach = true;
            if (recommended)
                now.consent.lan = now.consent.portMapping = now.consent.rendezvous = true;
        });
        go.close(Screen::Consent);
        if (!recommended || session.options().profile.empty()) return;
        for (const auto role : {Desktop::Role::StartsAtLogin, Desktop::Role::OpensLinks})
            go.tellingFailure()(desktop.set(role, true));
    };
    QPushButton* allow =
        onClick(makeButton("allowRecommended", tr("Use the recommended set-up"), "primary"),
                [=] { finish(true); });
    allow->setMinimumHeight(42);
    QPushButton* choose = makeButton("chooseMyself", tr("Choose for myself"), "flat");
    auto* switches = new QVBoxLayout(new QWidget);
    switches->setContentsMargins({});
    for (QWidget* widget : std::array<QWidget*, 3>{allow, choose, switches->parentWidget()})
        column()->addWidget(widget);
    ReachCards(*this).addConsents(switches);
    switches->addWidget(
        onClick(makeButton("keepChoice", tr("Only what I switched on")), [=] { finish(false); }));
    switches->parentWidget()->hide();
    onClick(choose, [=, this] {
        setFocus();
        choose->hide();
        switches->parentWidget()->show();
    });
}

UnlockPage::UnlockPage(const Context& context)
    : Page(context, "unlockPage", Place::Middle, kNarrow) {
    column()->addWidget(makeLogo());
    addTitle(tr("Sotto is locked"), tr("Calls cannot ring until you unlock it."));
    QLineEdit* field = makeField("unlockPassphrase", tr("Passphrase"), tr("Passphrase"));
    field->setEchoMode(QLineEdit::Password);
    QLabel* error = makeLabel("unlockError", {}, "error");
    const auto unlock = [=, this] {
        say(error, {});
        session.unlock(field->text(), [=, this](const QString& cause) {
            say(error, cause);
            if (!cause.isEmpty()) announce(this, cause);
        });
        field->setText({});  // which, unlike clear(), cannot be undone
    };
    connect(field, &QLineEdit::returnPressed, this, unlock);
    QVBoxLayout* card = addCard(column());
    card->addLayout(
        makeRow({field, onClick(makeButton("unlock", tr("Unlock"), "primary"), unlock)}));
    card->addWidget(error);
    error->hide();
    startAt(field);

    const Question forgotten{
        tr("Nobody can reset a passphrase"),
        tr("You can start again from a backup or your recovery code. Quit Sotto, give the folder "
           "below another name, and start Sotto again. Keep that folder, in case you "
           "remember.\n\n%1")
            .arg(printable(displayName(session.options().profile))),
        {},
        tr("Back")};
    column()->addLayout(makeRow({nullptr,
                                 onClick(makeButton("forgot", tr("I have forgotten it"), "flat"),
                                         [=, this] { go.ask(forgotten); }),
                                 nullptr}));
}

FailurePage::FailurePage(const Context& context)
    : Page(context, "failurePage", Place::Middle, kNarrow) {
    addTitle(tr("Sotto could not start"));
    QLabel* cause = centred(makeLabel("startFailure"));
    cause->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column()->addWidget(cause);
    const auto retry = [this] {
        // The settings that can keep a node from starting cannot be opened from here.
        settings.change([&](Settings& now) {
            now.transport = Settings().transport;
            if (session.failure().contains("seeds.txt")) now.usesSeeds = false;
            if (session.failure().contains("rendezvous-hosts.txt")) now.consent.rendezvous = false;
        });
        session.start();
    };
    QLabel* offer = centred(
        makeLabel("lastGoodOffer",
                  tr("Sotto has kept a last good copy, with your identity, contacts and calls.")));
    column()->addWidget(offer);
    QPushButton* again = onClick(makeButton("tryAgain", tr("Try again"), "primary"), retry);
    QPushButton* useCopy =
        onClick(makeButton("useLastGood", tr("Use the last good copy"), "primary"),
                [this] { session.useLastGoodCopy(); });
    column()->addLayout(makeRow({nullptr, again, useCopy, nullptr}));
    const auto display = [=, this] {
        say(cause, session.failure());
        offer->setVisible(session.offersLastGoodCopy());
        useCopy->setVisible(session.offersLastGoodCopy());
        again->setVisible(!session.offersLastGoodCopy());
        setAccessibleDescription(session.failure());
    };
    display();
    connect(&session, &Session::stateChanged, this, display);
}

}  // namespace sotto::ui

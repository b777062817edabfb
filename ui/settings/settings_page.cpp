#include "ui/settings/settings_page.h"

#include <QTabBar>

#include "ui/desktop/desktop.h"
#include "ui/desktop/language.h"
#include "ui/settings/connection_check.h"
#include "ui/settings/reach_cards.h"
#include "ui/settings/sound_controls.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/short_list.h"
#include "ui/widgets/switch.h"
#include "ui/window/questions.h"
#include "ui/window/shortcuts.h"

namespace sotto::ui {
namespace {

QPushButton* asking(const Context& context, const char* name, const QString& text,
                    Question (Questions::*question)() const) {
    return onClick(makeButton(name, text),
                   [=] { context.go.ask((Questions(context).*question)()); });
}

}  // namespace

SettingsPage::SettingsPage(const Context& context) : Page(context, "settingsPage") {
    addTitle(tr("Settings"));
    QTabBar* tabs = makeTabs(
        "settingsTabs", tr("Kinds of settings"),
        {tr("Sound"), tr("Network"), tr("Privacy"), tr("Backup"), tr("General"), tr("Advanced")});
    column()->addWidget(tabs);
    startAt(tabs);
    for (int index = 0;
         const auto build :
         {&SettingsPage::buildSound, &SettingsPage::buildNetwork, &SettingsPage::buildPrivacy,
          &SettingsPage::buildBackup, &SettingsPage::buildGeneral, &SettingsPage::buildAdvanced}) {
        auto* tab = new QWidget;
        column()->addWidget(tab);
        const auto follow = [=, this, own = index++](int current) {
            if (current == own && tab->layout() == nullptr) {
                auto* layout = new QVBoxLayout(tab);
                layout->setContentsMargins({});
                layout->setSpacing(kGap);
                (this->*build)(layout);
            }
            tab->setVisible(current == own);
        };
        follow(0);
        connect(tabs, &QTabBar::currentChanged, this, follow);
    }
}

void SettingsPage::turnTo(Tab tab) {
    findChild<QTabBar*>("settingsTabs")->setCurrentIndex(static_cast<int>(tab));
}

QLayout* SettingsPage::makeChoice(const char* name, const QString& label, QString Settings::*field,
                                  const QList<std::pair<QString, QString>>& choices) {
    auto* box = new ChoiceBox(name, label);
    for (const auto& choice : choices) box->addItem(choice.second, choice.first);
    box->choose(settings.get().*field);
    connect(box, &ChoiceBox::activated, this,
            [=, this] { settings.change([&](Settings& now) { now.*field = box->chosen(); }); });
    connect(&settings, &SettingsStore::changed, box,
            [=, this] { box->choose(settings.get().*field); });
    QLabel* caption = makeLabel("choiceLabel", label);
    caption->setWordWrap(false);
    return makeRow({caption, box});
}

void SettingsPage::buildSound(QVBoxLayout* tab) {
    QVBoxLayout* devices = addCard(tab);
    devices->addWidget(new SoundControls(*this, SoundControls::Extent::WithRinger));
    devices->addSpacing(4);
    devices->addWidget(new SoundCheck(*this));

    QVBoxLayout* voice = addCard(tab);
    voice->addWidget(
        makeSetting(settings, "echoCancelling", tr("Cancel echo"),
                    tr("Keeps others from hearing themselves through your speaker."),
                    [](Settings& now) -> bool& { return now.processing.echoCancelling; }));
    voice->addWidget(
        makeSetting(settings, "noiseSuppression", tr("Reduce noise"),
                    tr("Softens fans, traffic and hum behind your voice."),
                    [](Settings& now) -> bool& { return now.processing.noiseSuppression; }));
    voice->addWidget(makeSetting(
        settings, "gainControl", tr("Even out loudness"), tr("Keeps your voice at a steady level."),
        [](Settings& now) -> bool& { return now.processing.gainControl; }));
    voice->addWidget(makeSetting(settings, "pushToTalk", tr("Push to talk"),
                                 tr("You are heard only while you hold F8."),
                                 &Settings::pushToTalk));
}

void SettingsPage::buildNetwork(QVBoxLayout* tab) {
    ReachCards(*this).addStatus(tab);
    tab->addWidget(new ConnectionCheck(*this));
    ReachCards(*this).addConsents(tab);
    QVBoxLayout* card = addCard(tab);
    card->addWidget(makeSetting(settings, "saveData", tr("Save data"),
                                tr("Uses less data, for plainer sound and a little more delay."),
                                &Settings::saveData));
    card->addWidget(makeSetting(
        settings, "metered", tr("Metered connection"),
        tr("Uses very little data between calls. Calls still ring, but you and your contacts do "
           "not see each other as online."),
        &Settings::metered));
}

void SettingsPage::askToHide() {
    go.ask({tr("Calls will stop"),
            tr("Hiding needs helper computers, and you have none. Until you add some under "
               "Advanced, you cannot call or be called."),
            {},
            tr("Hide and stop calls"),
            [this](const Question::Answers&, const Done& done) {
                settings.change([](Settings& now) { now.hidesAddress = true; });
                done({});
            },
            true});
}

void SettingsPage::buildPrivacy(QVBoxLayout* tab) {
    auto* hiding =
        new Switch("hidesAddress", tr("Hide my address"),
                   tr("Everything goes through a row of helper computers, which you add under "
                      "Advanced, and only the first sees where you are. Someone who watches both "
                      "ends can still match them. Send new invitations after changing this."));
    addCard(tab)->addWidget(hiding);
    const auto showHiding = [=, this] { hiding->setChecked(settings.get().hidesAddress); };
    showHiding();
    connect(&settings, &SettingsStore::changed, hiding, showHiding);
    connect(hiding, &Switch::clicked, this, [=, this](bool on) {
        showHiding();
        if (on && settings.get().relays.isEmpty() && !settings.get().usesSeeds) return askToHide();
        settings.change([&](Settings& now) { now.hidesAddress = on; });
    });

    QVBoxLayout* card = addCard(tab);
    card->addWidget(
        makeSetting(settings, "doNotDisturb", tr("Do not disturb"),
                    tr("Nothing rings. Callers hear that you are busy, and are listed as missed."),
                    &Settings::doNotDisturb));
    card->addWidget(makeSetting(
        settings, "strangersRing", tr("Let anyone ring"),
        tr("Otherwise only contacts and people with your invitation can; others leave a request."),
        &Settings::strangersRing));
    card->addWidget(
        makeSetting(settings, "seeksPresence", tr("Look for contacts who are online"),
                    tr("Sends a little data now and then. Contacts who look can still see you."),
                    &Settings::seeksPresence));
    card->addWidget(makeSetting(settings, "namesInNotifications",
                                tr("Show names and messages in notifications"), {},
                                &Settings::namesInNotifications));
    card->addLayout(makeRow(
        {asking(*this, "withdraw", tr("Replace my invitation"), &Questions::withdrawInvitation),
         asking(*this, "clearHistory", tr("Clear recent calls"), &Questions::clearHistory),
         nullptr}));

    QVBoxLayout* blocked = addCard(tab, tr("Blocked people"));
    QLabel* nobody =
        makeLabel("nobodyBlocked", tr("Nobody. You can block someone on their page."), "quiet");
    QPushButton* unblock = makeButton("unblock", tr("Unblock"));
    auto* list = new ShortList("blockedList", tr("Blocked people"), unblock);
    blocked->addWidget(nobody);
    blocked->addWidget(list);
    blocked->addLayout(makeRow({onClick(unblock,
                                        [=, this] {
                                            book.set(&Phonebook::setBlocked, list->chosen(), false,
                                                     go.tellingFailure());
                                        }),
                                nullptr}));
    const auto display = [=, this] {
        QList<std::pair<QString, QString>> rows;
        for (const Somebody& who : book->blocked)
            rows.emplace_back(who.id, tr("%1 · %2").arg(who.mention(), who.fingerprint));
        list->fill(rows);
        nobody->setVisible(rows.isEmpty());
    };
    display();
    connect(&book, &PhonebookModel::changed, list, display);
}

void SettingsPage::buildBackup(QVBoxLayout* tab) {
    addCard(tab, tr("My computers"),
            tr("Use Sotto on up to five computers, and cut off one that is lost."))
        ->addLayout(makeRow({onClick(makeButton("openComputers", tr("Show my computers")),
                                     [this] { go.open(Screen::Computers); }),
                             nullptr}));
    addCard(tab, tr("Backup"),
            tr("Your identity exists only on your computer, and nobody can replace it. A backup "
               "brings back everything."))
        ->addLayout(makeRow({asking(*this, "backUp", tr("Make a backup"), &Questions::backUp),
                             asking(*this, "restore", tr("Restore a backup"), &Questions::restore),
                             nullptr}));
    addCard(tab, tr("Recovery code"),
            tr("Short enough for paper. It brings back your identity, but no contacts."))
        ->addLayout(makeRow(
            {asking(*this, "showCode", tr("Show my code"), &Questions::showRecoveryCode),
             asking(*this, "enterCode", tr("Enter a code"), &Questions::recover), nullptr}));

    QPushButton* set =
        asking(*this, "setPassphrase", tr("Set a passphrase"), &Questions::setPassphrase);
    QPushButton* remove =
        asking(*this, "removePassphrase", tr("Remove it"), &Questions::removePassphrase);
    addCard(
        tab, tr("Passphrase"),
        tr("Encrypts your identity, contacts and calls on this computer, and lets you lock Sotto."))
        ->addLayout(makeRow({set, remove, nullptr}));
    const auto display = [=, this] {
        relabel(set, book->hasPassphrase ? tr("Change the passphrase") : tr("Set a passphrase"));
        remove->setVisible(book->hasPassphrase);
    };
    display();
    connect(&book, &PhonebookModel::changed, set, display);

    addCard(tab, tr("Contacts"), tr("As vCard files, which other address books can read too."))
        ->addLayout(
            makeRow({asking(*this, "import", tr("Import"), &Questions::importContacts),
                     asking(*this, "export", tr("Export"), &Questions::exportContacts), nullptr}));
}

void SettingsPage::buildGeneral(QVBoxLayout* tab) {
    QVBoxLayout* card = addCard(tab);
    QList<std::pair<QString, QString>> choices{{"system", tr("Like the system")}};
    for (const Language& language : languages()) choices.append({language.code, language.ownName});
    card->addLayout(makeChoice("language", tr("Language"), &Settings::language, choices));
    card->addWidget(makeLabel("languageNote",
                              tr("Translations are machine-made, and may have mistakes. During a "
                                 "call, a change waits for its end."),
                              "quiet"));
    card->addLayout(makeChoice("appearance", tr("Appearance"), &Settings::appearance,
                               {{"system", tr("Like the system")},
                                {"light", tr("Light")},
                                {"dark", tr("Dark")},
                                {"contrast", tr("High contrast")}}));
    const auto offer = [&](const char* name, Desktop::Role role, const QString& text,
                           const QString& explanation) {
        auto* control = new Switch(name, text, explanation);
        control->setChecked(desktop.has(role));
        card->addWidget(control);
        connect(control, &Switch::clicked, this, [=, this](bool on) {
            go.tellingFailure()(desktop.set(role, on));
            control->setChecked(desktop.has(role));
        });
    };
    offer("startAtLogin", Desktop::Role::StartsAtLogin, tr("Start when I log in"),
          tr("Calls can ring only while Sotto is running."));
    offer("opensLinks", Desktop::Role::OpensLinks, tr("Open invitations that I click"),
          tr("Makes this Sotto the program for sotto: links."));

    auto* keys = new QGridLayout;
    addCard(tab, tr("Keyboard"))->addLayout(keys);
    keys->setColumnStretch(0, 1);
    keys->setVerticalSpacing(4);
    for (int row = 0; const Shortcuts::Entry& entry : Shortcuts::all()) {
        QLabel* key = makeLabel("keyName", entry.keys.toString(QKeySequence::NativeText), "quiet");
        key->setWordWrap(false);
        keys->addWidget(makeLabel("keyMeaning", entry.meaning), row, 0);
        keys->addWidget(key, row++, 1);
    }
    tab->addWidget(centred(makeLabel(
        "version", tr("Sotto %1").arg(QString::fromStdString(std::string(Node::version()))),
        "quiet")));
}

}  // namespace sotto::ui

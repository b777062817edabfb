// Walks through every screen. With SOTTO_PICTURES set to a folder, it saves each one there.

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>
#include <QTreeView>
#include <mutex>

#include "desk.h"
#include "ui/bridge/sentence.h"
#include "ui/desktop/language.h"

namespace sotto::ui {
namespace {

struct View {
    const char* name;
    Shade shade;
    const char* scale;
    QSize size;  ///< the most that a screen of 1366 by 768 leaves at that scale, or less
    const char* language = "en";
};

void PrintTo(const View& view, std::ostream* out) {
    *out << view.name;
}

struct Scale {
    explicit Scale(const char* factor) { qputenv("QT_SCALE_FACTOR", factor); }
    ~Scale() { qunsetenv("QT_SCALE_FACTOR"); }
};

/// Is asked after all other translators, and so only for what they lack.
class Untranslated : public QTranslator {
public:
    ~Untranslated() override { EXPECT_EQ(missed_.join('\n').toStdString(), ""); }
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* text, const char* /*comment*/,
                      int /*count*/) const override {
        const bool isQts = context[0] == 'Q' && QChar(context[1]).isUpper();
        const std::lock_guard lock(mutex_);
        if (!isQts) missed_ << QString("%1: %2").arg(context, text);
        return {};
    }

private:
    mutable std::mutex mutex_;
    mutable QStringList missed_;
};

/// In the tour's language, up to its first placeholder or from its last, whichever is longer.
std::string said(const char* context, const char* text) {
    QStringList parts = QCoreApplication::translate(context, text).remove(u'\u200F').split("%1");
    return std::ranges::max(parts, {}, &QString::size).trimmed().toStdString();
}

struct Tour : testing::TestWithParam<View> {
    Tour() {
        // Among the widest in common use, so that what fits with it fits elsewhere.
        if (!qEnvironmentVariableIsSet("SOTTO_PICTURES")) QApplication::setFont({"DejaVu Sans", 9});
        applyTheme(GetParam().shade);
        if (GetParam().language != std::string("en"))
            QApplication::installTranslator(&untranslated);
        useLanguage(GetParam().language);
    }

    /// Beside a page at 200 %, the pane's tables have to scroll.
    static bool fits(const QScrollArea& scroll) {
        return scroll.horizontalScrollBar()->maximum() == 0 ||
               (scroll.objectName() == "paneScroll" && scroll.window()->width() < 1000);
    }

    static void checkControl(QWidget& widget) {
        SCOPED_TRACE(qPrintable(widget.objectName() + ' ' + widget.metaObject()->className()));
        if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
            // A drop-down list is named by its choice on some platforms, and so needs both.
            EXPECT_FALSE(
                QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty());
            EXPECT_FALSE(widget.accessibleName().isEmpty());
        }
        const QRect area(widget.mapTo(widget.window(), QPoint()), widget.size());
        if (const auto* label = qobject_cast<QLabel*>(&widget)) {
            EXPECT_EQ(label->textFormat(), Qt::PlainText);

            EXPECT_GE(label->height(),
                      label->wordWrap() ? label->heightForWidth(label->width()) : 0);
        } else if (widget.inherits("QPushButton")) {
            EXPECT_GE(widget.width(), widget.sizeHint().width());
            EXPECT_LE(area.right(), widget.window()->width());
            EXPECT_GE(area.left(), 0);
        } else if (const auto* scroll = qobject_cast<QScrollArea*>(&widget)) {
            EXPECT_TRUE(fits(*scroll));
        }
        if (widget.objectName().endsWith("angUp")) {
            EXPECT_EQ(widget.visibleRegion().boundingRect(), widget.rect());
        }
    }

    /// A figure that has only just changed takes a few turns of the event loop to get its room.
    static void settle(const QWidget& window) {
        for (int turn = 0; turn < 10; ++turn) {
            pause(30ms);
            for (int level = 0; level < 8; ++level)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            const auto isDone = [](const auto* each) { return !each->isVisible() || fits(*each); };
            if (std::ranges::all_of(window.findChildren<QScrollArea*>(), isDone)) return;
        }
    }

    static void checkWording(const QWidget& widget) {
        static const QRegularExpression kJargon(
            R"(\b(relay|rendezvous|dht\b|zone|peer|nat\b|reach))",
            QRegularExpression::CaseInsensitiveOption);
        const QString text = QStringList{widget.property("text").toString(), widget.toolTip(),
                                         widget.accessibleName(), widget.accessibleDescription()}
                                 .join(' ');
        EXPECT_FALSE(text.contains(kJargon)) << qPrintable(text);
    }

    void look(Desk& desk, const QString& screen) const {
        const bool isForCallers = GetParam().language == std::string("en") &&
                                  desk.visible("delayDock") == nullptr &&
                                  !QStringList{"advanced", "names", "record"}.contains(screen);
        SCOPED_TRACE(qPrintable(screen));
        settle(desk.window);
        EXPECT_EQ(desk.window.size(), size);
        for (QWidget* widget : desk.window.findChildren<QWidget*>()) {
            if (!widget->isVisible() || widget->window() != &desk.window) continue;
            checkControl(*widget);
            if (isForCallers) checkWording(*widget);
        }
        const QString folder = qEnvironmentVariable("SOTTO_PICTURES");
        if (folder.isEmpty()) return;
        EXPECT_TRUE(
            desk.window.grab().save(folder + '/' + GetParam().name + '-' + screen + ".png"));
    }

    Scale scale{GetParam().scale};
    Studio studio;
    Untranslated untranslated;
    QSize size = GetParam().size;
};

INSTANTIATE_TEST_SUITE_P(At, Tour,
                         testing::Values(View{"light", Shade::Light, "1", {1000, 660}},
                                         View{"dark", Shade::Dark, "1", {1000, 660}},
                                         View{"arabic", Shade::Light, "1", {1000, 660}, "ar"},
                                         View{"german125", Shade::Light, "1.25", {1000, 560}, "de"},
                                         View{
                                             "french150", Shade::Contrast, "1.5", {900, 460}, "fr"},
                                         View{"light200", Shade::Light, "2", {680, 340}},
                                         View{"spanish200", Shade::Dark, "2", {680, 340}, "es"}),
                         [](const auto& each) { return each.param.name; });

TEST_P(Tour, EveryScreenFitsAndNamesItsControls) {
    NodeOptions speaking = quietNode(studio.home / "ada");
    speaking.sound = {};
    speaking.sound.inputFile = SOTTO_SPEECH;
    Desk ada({}, speaking);
    ada.window.resize(GetParam().size);
    look(ada, "welcome");
    ada.type("myName", "Ada");
    ada.click("continue");
    ASSERT_TRUE(ada.shows(
        "soundVerdict",
        said("sotto::ui::SoundCheck", "Hear how you sound to others. Headphones work best.")));
    look(ada, "sound-check");
    ada.click("soundDone");
    look(ada, "consent");
    ada.click("chooseMyself");
    look(ada, "consent-choices");
    ada.click("keepChoice");
    look(ada, "empty");
    ada.click("invite");
    look(ada, "invite");
    ada.click("dismissNotice");
    ada.click("openMe");
    look(ada, "me");

    speaking.profile.clear();
    Desk ben("Ben", speaking);
    ada.click("openAdd");
    ada.type("theirLink", ben.link());
    look(ada, "add");
    ada.click("addContact");
    ada.click("verify");
    look(ada, "verify");
    ada.submit();
    ben.add(ada.link());
    for (const char* name :
         {"Αλέξανδρος Παπαδόπουλος-Κωνσταντινίδης", "山田 花子", "Zoë", "श्रीनिवास वेंकटराघवन",
          "عبد الرحمن بن محمد بن عبد الله الحضرمي الإشبيلي التونسي"}) {
        ada.add(invitationFrom(""), name);
    }
    look(ada, "long-name");
    ada.pick("people", "Ben");
    ASSERT_TRUE(ada.shows("personPresence", said("CallText", "Online")));
    ada.click("more");
    look(ada, "contact-more");
    ada.click("more");

    ben.click("call");
    ASSERT_TRUE(ada.shows("callState", said("CallText", "Incoming call")));
    look(ada, "ringing");
    ada.click("accept");
    EXPECT_TRUE(ada.find("callDelay").isEnabled());
    look(ada, "call");
    Desk twin("ben");
    twin.call(ada);
    ASSERT_TRUE(ada.shows("otherCall",
                          said("Somebody", "Careful: this is not your contact of the same name.")));
    ada.click("mute");
    ada.click("showSound");
    look(ada, "waiting");
    twin.click("hangUp");
    ASSERT_TRUE(ada.shows("noticeText", said("sotto::ui::Pages", "You missed a call from %1.")));
    ada.turnTo("lists", 2);
    ada.pick("people", "ben");
    look(ada, "request");
    ada.click("stripHangUp");
    ada.click("dismissNotice");
    ada.turnTo("lists", 1);
    ada.pick("people", "Ben");
    ada.click("call");
    ben.click("decline");
    ASSERT_TRUE(ada.shows("callState", said("CallText", "Declined")));
    look(ada, "failed");
    ada.click("closeCall");
    look(ada, "contact");
    for (const auto& [from, text] :
         {std::pair(&ben, "Sorry, I was on the bus. Can I call you at six?"),
          {&ada, "Six is fine."},
          {&ben, "The tickets are at https://example.org/concert?seats=12,13\nBring a coat!"}}) {
        from->type("messageField", text);
        from->press(Qt::Key_Return);
        ASSERT_TRUE(eventually([&, from = from, text = text] {
            return !ben.bridge.session.phonebook()->isSending() &&
                   !ada.bridge.session.phonebook()->isSending() &&
                   from->bridge.session.phonebook()->findMessages({}, text, 1).size() == 1;
        }));
    }
    ada.click("recordVoice");
    ASSERT_TRUE(ada.shows("recording", ":01"));
    look(ada, "recording");
    ada.click("sendMessage");
    EXPECT_TRUE(ada.find("playMessage").isEnabled());
    ada.click("messageMore");
    look(ada, "messages");
    ada.click("openLink");
    look(ada, "link");
    ada.click("cancel");

    Desk cy("Cy");
    cy.call(ada);
    EXPECT_TRUE(ada.find("acceptAndAdd").isEnabled());
    look(ada, "ringing-stranger");
    ada.click("accept");
    EXPECT_TRUE(ada.find("addParty").isEnabled() && ada.find("callDelay").isEnabled());
    cy.click("hangUp");
    EXPECT_TRUE(ada.find("acceptRequest").isEnabled());
    look(ada, "result");

    ada.click("openNames");
    look(ada, "sharing");
    ada.click("fullEditor");
    ada.click("addRecord");
    ada.type("label", "home");
    ada.type("value", "Call me after six");
    look(ada, "record");
    ada.submit();
    ada.type("lookUpName", "home");
    ada.click("lookUp");
    ASSERT_TRUE(ada.shows("lookUpStory", "after six"));
    look(ada, "names");
    for (int tab = 0;
         const char* name : {"sound", "network", "privacy", "backup", "general", "advanced"}) {
        ada.openSettings(tab++);
        look(ada, name);
    }
    ada.window.close();
    look(ada, "quit");
    ada.click("cancel");
    ada.openSettings(3);
    ada.click("showCode");
    look(ada, "code");
    ada.submit();
    ada.click("setPassphrase");
    ada.submit({{"passphrase", "a"}, {"again", "a"}});
    ada.click("lock");
    look(ada, "locked");
}

TEST_P(Tour, ThePaneFitsOnAGoodCallAndABadOne) {
    // Long enough for a timeline that is worth a picture.
    const Duration listening = qEnvironmentVariableIsSet("SOTTO_PICTURES") ? 9s : 0s;
    NodeOptions speaking = quietNode();
    speaking.sound = {};
    speaking.sound.inputFile = SOTTO_SPEECH;
    Desk ada("Ada", speaking);
    Desk ben("Ben", speaking);
    if (GetParam().scale == std::string("1")) size.setWidth(1350);
    ada.window.resize(size);
    ada.click("showDelay");
    look(ada, "pane-empty");
    ada.bridge.phone.dial(ada.bridge.book.checkInvitation(ben.link()).value());
    ben.click("accept");
    const auto lookAtTabs = [&](const QString& call) {
        pause(listening);
        for (int tab = 0; const char* name : {"delay", "timeline", "path", "node", "trial"}) {
            ada.turnTo("paneTabs", tab++);
            if (tab == 1) ada.find<QTreeView>("delayTable").expandAll();
            look(ada, "pane-" + call + '-' + name);
        }
    };
    ASSERT_TRUE(ada.shows("incomingTotal", "ms"));
    lookAtTabs("good");
    ada.choose("addDelay", "150");
    ada.choose("addJitter", "40");
    ada.choose("addLoss", "20");
    ada.bridge.diagnostics.ping();
    lookAtTabs("bad");
}

TEST_P(Tour, GroupsOfThreeAndEightFit) {
    Desk ada("Ada");
    ada.window.resize(size);
    Desk ben("Ben");
    ada.add(ben.link());
    ben.add(ada.link());
    ben.window.resize(size);
    NodeOptions answering = quietNode();
    answering.autoAnswer = true;
    std::vector<std::unique_ptr<Node>> others;
    for (const char* name : {"Cleo", "Grandma Rosalind", "Dan", "山田 花子", "Zoë", "Femi"}) {
        others.push_back(Node::start(answering, {}).value());
        ASSERT_TRUE(others.back()->phonebook().renameIdentity(
            others.back()->phonebook().identity().id, name));
        ada.add(QString::fromStdString(others.back()->link()), name);
    }
    const auto awaitMembers = [&](std::ptrdiff_t count) {
        return eventually([&] {
            const CallStatus* call = ben.bridge.phone.front();
            return call != nullptr && std::ranges::count(call->members, MemberState::Connected,
                                                         &Member::state) == count;
        });
    };
    ada.click("openGroup");
    ada.pick("groupPeople", "Ben");
    ada.pick("groupPeople", "Cleo");
    ada.click("saveGroup");
    ada.submit({{"groupName", "Family"}});
    look(ada, "group-choose");
    ada.click("callGroup");
    EXPECT_TRUE(ben.find("memberName").isEnabled());
    look(ben, "group-ringing");
    ben.click("accept");
    ASSERT_TRUE(awaitMembers(2));
    ben.click("mute");
    ada.click("memberMore");
    look(ada, "group-3");
    ada.click("memberMore");
    for (int added = 0; added < 5; ++added) {
        ada.click("addMember");
        if (added == 0) look(ada, "group-add");
        ada.submit();
        ASSERT_TRUE(awaitMembers(3 + added));
    }
    look(ada, "group-8");
    look(ben, "group-8-guest");
}

TEST_P(Tour, ASecondComputerIsLinkedTakesACallAndIsRemoved) {
    // Loopback has no local network, so the two meet at a relay.
    const auto relays = startRelays(1);
    NodeOptions options = quietNode();
    options.peers = {relays[0]->peerLink()};
    Desk desktop("Ada", options);
    Desk ben("Ben", options);
    Desk laptop({}, options);
    for (Desk* each : {&desktop, &laptop}) each->window.resize(size);
    desktop.add(ben.link());
    ben.add(desktop.link());

    desktop.click("openMe");
    desktop.click("myComputers");
    desktop.click("addComputer");
    desktop.type("computerName", "Desktop");
    look(desktop, "linking-start");
    desktop.click("startLinking");
    ASSERT_TRUE(desktop.shows("linkingCode", "-"));
    look(desktop, "linking-code");
    laptop.click("haveComputer");
    laptop.type("typedCode", textOf(desktop.text("linkingCode")).toLower());
    laptop.type("computerName", "Laptop");
    look(laptop, "linking-type");
    laptop.click("startLinking");
    EXPECT_TRUE(laptop.find("wordsMatch").isEnabled() && desktop.find("wordsMatch").isEnabled());
    EXPECT_EQ(laptop.text("linkingCode"), desktop.text("linkingCode"));
    look(laptop, "linking-words");
    for (Desk* each : {&desktop, &laptop}) each->click("wordsMatch");
    laptop.click("chooseMyself");
    laptop.click("keepChoice");
    ASSERT_TRUE(laptop.shows("people", "Ben"));
    ASSERT_TRUE(desktop.shows("computerList", "Laptop"));
    look(desktop, "computers");

    ben.click("call");
    EXPECT_TRUE(laptop.find("accept").isEnabled());
    desktop.click("accept");
    ASSERT_TRUE(laptop.shows("callElsewhere", "Desktop"));
    look(laptop, "call-elsewhere");
    EXPECT_EQ(laptop.bridge.book.missedAfter(0), 0);
    laptop.click("moveCall");
    ASSERT_TRUE(laptop.shows("callState", said("CallText", "Connected")));
    ASSERT_TRUE(desktop.hides("callPage"));
    laptop.click("hangUp");

    desktop.pick("computerList", "Laptop");
    desktop.click("removeComputer");
    look(desktop, "computer-remove");
    desktop.submit();
    ASSERT_TRUE(eventually([&] { return laptop.bridge.book->identity.elsewhere; }));
    laptop.click("openMe");
    laptop.click("myComputers");
    look(laptop, "computer-removed");
}

TEST_P(Tour, AHiddenCallFits) {
    const auto relays = startRelays(3);
    Desk ada("Ada");
    Desk ben("Ben");
    ada.window.resize(size);
    ada.add(ben.link());
    ada.openSettings(5);
    ada.click("addRelay");
    ada.submit({{"relay", textOf(relays[0]->peerLink())}});
    ASSERT_TRUE(ada.shows("relays", said("sotto::ui::SettingsPage", "%1 · Connected")));
    ada.pick("people", "Ben");
    ada.click("more");
    look(ada, "hidden-offer");
    ada.click("callHidden");
    ben.click("accept");
    ada.click("showDelay");
    ada.turnTo("paneTabs", 2);
    ASSERT_TRUE(ada.shows("route", said("ReportFacts", "%1, in the circuit")));
    look(ada, "hidden-call");
}

}  // namespace
}  // namespace sotto::ui

#include <QClipboard>

#include <QGuiApplication>
#include <QLabel>

#include "desk.h"
#include "ui/messages/message_questions.h"

namespace sotto::ui {
namespace {

/// What the labels of that name say, from the top.
std::string all(const Desk& desk, const char* name) {
    std::map<int, QString> lines;
    for (const QLabel* label : desk.window.findChildren<QLabel*>(name)) {
        if (label->isVisible())
            lines[label->mapTo(&desk.window, QPoint()).y()] = label->text().remove(u'\u200B');
    }
    QStringList texts;
    for (const auto& [y, text] : lines) texts << text;
    return texts.join('|').toStdString();
}

testing::AssertionResult lists(const Desk& desk, const char* name, const std::string& words) {
    return testing::AssertionResult(
               eventually([&] { return all(desk, name).find(words) != std::string::npos; }))
           << all(desk, name);
}

void write(Desk& desk, const QString& text) {
    desk.type("messageField", text);
    desk.press(Qt::Key_Return);
}

struct Writing : WindowTest, testing::WithParamInterface<Desk::Hands> {
    Writing() {
        NodeOptions speaking = quietNode(home / "ada");
        speaking.sound = {.inputFile = SOTTO_SPEECH};
        ada.emplace("Ada", speaking, GetParam());
        ben.emplace("Ben", quietNode(home / "ben"), GetParam());
        ada->add(ben->link());
        ben->add(ada->link());
    }

    std::optional<Desk> ada;
    std::optional<Desk> ben;
};

INSTANTIATE_TEST_SUITE_P(By, Writing, testing::Values(Desk::Hands::Mouse, Desk::Hands::Keyboard),
                         [](const auto& each) { return each.index == 0 ? "Mouse" : "Keyboard"; });

TEST_P(Writing, FromAnUnansweredCallToAVoiceMessageAndATextInTheNextCall) {
    ada->click("call");
    ben->click("decline");
    ben->click("home");
    ada->click("leaveVoice");
    ASSERT_TRUE(ada->shows("recording", "Recording · 0:01 of 3:00"));
    ada->click("recordVoice");
    ASSERT_TRUE(ada->shows("recording", "Not sent yet"));
    ada->click("sendMessage");
    EXPECT_TRUE(ada->shows("messageState", "Delivered"));

    EXPECT_TRUE(ben->shows("people", "Ada, 1 new message"));
    ben->pick("people", "Ada");
    EXPECT_TRUE(ben->shows("unreadMark", "New messages"));
    EXPECT_TRUE(eventually([&] { return ben->bridge.book->unread == 0; }));
    ben->click("playMessage");
    EXPECT_TRUE(ben->shows("messageText", "Voice message · 0:00 of 0:0"));
    EXPECT_TRUE(
        eventually([&] { return ben->text("messageText").find(" of ") == std::string::npos; }));

    ben->click("call");
    ada->click("accept");
    ben->click("callMessages");
    write(*ben, "The number is <b>0171 234</b>");
    EXPECT_TRUE(ada->shows("noticeText", "Ben: The number is <b>0171 234</b>"));
    EXPECT_TRUE(ada->shows("callMessages", "Messages (1)"));
    ada->click("callMessages");
    EXPECT_TRUE(lists(*ada, "messageText", "|The number is <b>0171 234</b>"));
    EXPECT_FALSE(ada->visible("recordVoice")->isEnabled());
    ada->click("stripHangUp");

    ada->click("findMessages");
    ada->type("messageSearch", "NUMBER");
    ASSERT_TRUE(ada->hides("playMessage"));
    ada->click("messageMore");
    ada->click("copyMessage");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "The number is <b>0171 234</b>");
    ada->click("messageMore");
    ada->click("deleteMessage");
    ada->submit();
    EXPECT_TRUE(ada->shows("noMatches", "No message"));
    EXPECT_EQ(ada->bridge.session.phonebook()->messages().value().size(), 1U);
}

TEST_P(Writing, ATextWaitsForSomebodyWhoIsOffAndOneThatIsTooLongIsKept) {
    ben.reset();
    write(*ada, QString(4001, 'a'));
    EXPECT_TRUE(ada->shows("messageFault", "this one has 4001"));
    write(*ada, "Call me back");
    EXPECT_TRUE(ada->shows("messageState", "Sending"));
    ben.emplace("Ben", quietNode(home / "ben"), GetParam());
    EXPECT_TRUE(ben->shows("people", "Ada, 1 new message"));
    EXPECT_TRUE(ada->shows("messageState", "Delivered"));
}

struct LinkInAMessage : WindowTest {};

TEST_F(LinkInAMessage, OpensOnlyByAClickThatShowsWhereItLeads) {
    EXPECT_TRUE(MessageQuestions::linksIn("file:///etc/passwd javascript:alert(1) www.example.org")
                    .isEmpty());
    EXPECT_EQ(MessageQuestions::linksIn("(see https://example.org/a_b), or http://example.net."),
              (QList{QUrl("https://example.org/a_b"), QUrl("http://example.net")}));
    Desk ada("Ada");
    ada.add(invitationFrom("Ben"));
    write(ada, "https://bank.example@ex\u0430mple.org/\u202Etxt.exe");
    EXPECT_EQ(ada.find<QLabel>("messageText").text().indexOf(QChar(0x202E)), -1);
    ada.click("openLink");
    EXPECT_TRUE(ada.shows("formText", "https://xn--"));
    EXPECT_EQ(ada.text("formText").find("bank"), std::string::npos);
}

}  // namespace
}  // namespace sotto::ui

#include "desk.h"

namespace sotto::ui {
namespace {

struct Together : WindowTest, testing::WithParamInterface<Desk::Hands> {
    Together() {
        for (Desk* other : {&ben, &cleo}) {
            ada.add(other->link());
            other->add(ada.link());
        }
    }

    static bool hears(const Desk& desk, std::ptrdiff_t members) {
        return eventually([&] {
            const CallStatus* call = desk.bridge.phone.front();
            return call != nullptr && std::ssize(call->members) == members &&
                   std::ranges::count(call->members, MemberState::Connected, &Member::state) ==
                       members;
        });
    }

    Desk ada{"Ada", quietNode(), GetParam()};
    Desk ben{"Ben", quietNode(), GetParam()};
    Desk cleo{"Cleo", quietNode(), GetParam()};
};

INSTANTIATE_TEST_SUITE_P(By, Together, testing::Values(Desk::Hands::Mouse, Desk::Hands::Keyboard),
                         [](const auto& each) { return each.index == 0 ? "Mouse" : "Keyboard"; });

TEST_P(Together, ASavedGroupIsRungAndOneLeavesComesBackAndIsRemoved) {
    ada.click("openGroup");
    ada.pick("groupPeople", "Ben");
    ada.pick("groupPeople", "Cleo");
    ada.click("saveGroup");
    ada.submit({{"groupName", "Family"}});
    ASSERT_TRUE(ada.shows("savedGroups", "Family"));
    ada.click("callSaved");
    ASSERT_TRUE(ben.shows("callParty", "and 1 other"));
    ben.click("accept");
    cleo.click("accept");
    ASSERT_TRUE(hears(ada, 2) && hears(ben, 2) && hears(cleo, 2));
    EXPECT_TRUE(eventually([&] { return ada.bridge.diagnostics.calls().size() == 2; }));

    ben.click("hangUp");
    ASSERT_TRUE(hears(ada, 1));
    ben.click("rejoin");
    ASSERT_TRUE(hears(ada, 2) && hears(cleo, 2));
    ada.click("memberMore");
    ASSERT_TRUE(ada.shows("chosenName", "Ben"));
    ada.click("removeMember");
    EXPECT_TRUE(ben.shows("noticeText", "You were removed"));
    EXPECT_TRUE(hears(cleo, 1));
}

TEST_P(Together, ACallIsHandedOnAndTheTwoBecomeContacts) {
    ada.pick("people", "Ben");
    ada.click("call");
    ben.click("accept");
    ada.click("transfer");
    ada.submit();
    cleo.click("accept");
    ASSERT_TRUE(hears(ben, 1) && hears(cleo, 1));
    EXPECT_TRUE(ben.shows("memberName", "'s contact"));
    for (Desk* desk : {&ben, &cleo}) {
        desk->click("memberMore");
        desk->click("offerContact");
    }
    EXPECT_TRUE(eventually([&] {
        return ben.bridge.book->contacts.size() == 2 && cleo.bridge.book->contacts.size() == 2;
    }));
}

TEST_P(Together, TwoCallsAreMerged) {
    ben.click("call");
    ada.click("accept");
    cleo.click("call");
    ada.click("takeOther");
    ada.click("mergeCalls");
    EXPECT_TRUE(hears(ada, 2) && hears(ben, 2) && hears(cleo, 2));
}

}  // namespace
}  // namespace sotto::ui

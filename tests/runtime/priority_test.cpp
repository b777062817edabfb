#include <gtest/gtest.h>
#include <sched.h>

#include <thread>

#include "runtime/platform/platform.h"

namespace sotto {
namespace {

int policyOfANewThread() {
    int policy = -1;
    std::thread([&] { policy = sched_getscheduler(0); }).join();
    return policy;
}

TEST(Priority, IsInheritedExceptByAThreadStartedWithoutRealTime) {
    int before = -1;
    int within = -1;
    int after = -1;
    std::thread([&] {
        platform::raiseThreadPriority();
        before = policyOfANewThread();
        platform::withoutRealTime([&] { within = policyOfANewThread(); });
        after = policyOfANewThread();
    }).join();
    if (before != SCHED_RR) GTEST_SKIP() << "skipped: this user may not use real-time priority";
    EXPECT_EQ(within, SCHED_OTHER);
    EXPECT_EQ(after, SCHED_RR);
}

}  // namespace
}  // namespace sotto

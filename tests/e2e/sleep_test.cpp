#include <fcntl.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <systemd/sd-bus.h>
#include <unistd.h>

#include "e2e/process.h"
#include "node.h"
#include "support/no_sound.h"

namespace sotto {
namespace {

/// Plays the login manager on a bus of its own: hands out one end of a pipe, and watches the other.
class LoginManager {
public:
    LoginManager() {
        sd_bus_open_system(&bus_);
        sd_bus_add_object(bus_, nullptr, "/org/freedesktop/login1", onCall, this);
        EXPECT_GE(sd_bus_request_name(bus_, "org.freedesktop.login1", 0), 0);
    }
    ~LoginManager() { sd_bus_close_unref(bus_); }

    /// Serves until sleep is blocked or free, as wanted. False if that does not happen.
    bool waitUntilBlocked(bool wanted, Duration limit) {
        for (; limit > 0s; limit -= 10ms) {
            while (sd_bus_process(bus_, nullptr) > 0) {
            }
            pollfd watched{watched_, 0, 0};
            if ((poll(&watched, 1, 10) == 0 && watched_ >= 0) == wanted) return true;
        }
        return false;
    }

private:
    static int onCall(sd_bus_message* call, void* user, sd_bus_error*) {
        const char* what = "";
        sd_bus_message_read(call, "s", &what);
        EXPECT_STREQ(sd_bus_message_get_member(call), "Inhibit");
        EXPECT_STREQ(what, "sleep");
        std::array<int, 2> ends{};
        EXPECT_EQ(pipe2(ends.data(), O_CLOEXEC), 0);
        static_cast<LoginManager*>(user)->watched_ = ends[0];
        sd_bus_reply_method_return(call, "h", ends[1]);
        close(ends[1]);
        return 1;
    }

    sd_bus* bus_ = nullptr;
    int watched_ = -1;
};

TEST(Sleep, IsBlockedOnlyDuringACall) {
    const ScratchFolder folder;
    for (const std::string& setting : environmentWithoutSound(folder)) {
        const std::size_t equals = setting.find('=');
        setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
    }
    const std::string address = "unix:path=" + (folder / "bus").string();
    Process daemon("/usr/bin/env",
                   {"dbus-daemon", "--session", "--print-address", "--address=" + address});
    if (!daemon.waitForOut("unix:")) GTEST_SKIP() << "skipped: no dbus-daemon";
    setenv("DBUS_SYSTEM_BUS_ADDRESS", address.c_str(), 1);
    LoginManager manager;

    const auto callee =
        Node::start({.listen = "127.0.0.1:0", .autoAnswer = true, .sound = {.silent = true}},
                    nullptr)
            .value();
    const auto caller = Node::start({.listen = "127.0.0.1:0"}, nullptr).value();
    EXPECT_FALSE(manager.waitUntilBlocked(true, 200ms));
    const CallId call = caller->call(callee->link()).value();
    EXPECT_TRUE(manager.waitUntilBlocked(true, kPatience));
    EXPECT_FALSE(manager.waitUntilBlocked(false, 300ms));
    caller->hangUp(call);
    EXPECT_TRUE(manager.waitUntilBlocked(false, kPatience));
}

}  // namespace
}  // namespace sotto

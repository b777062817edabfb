#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <list>
#include <nlohmann/json_fwd.hpp>

#include "e2e/process.h"

namespace sotto {

/// A network namespace. The outermost makes a user namespace too, so nothing needs root, and no
/// interface leads out of them.
class Host {
public:
    explicit Host(const Host* parent);

    /// Runs shell commands there and returns what they print. Throws if one fails.
    std::string run(const std::string& commands) const;  // NOLINT(modernize-use-nodiscard)
    /// The arguments by which `nsenter` starts that command there.
    [[nodiscard]] Arguments entering(const Arguments& command) const;
    [[nodiscard]] std::string id() const { return std::to_string(holder_.id()); }

private:
    Process holder_;
};

struct Program : Process {
    Program(const Host& host, const Arguments& command);
};

/// sotto-cli on every address of its host.
struct Sotto : Program {
    Sotto(const Host& host, Arguments arguments, const std::filesystem::path& profile = {});

    /// The first that it prints, once it has.
    [[nodiscard]] std::string link();
    [[nodiscard]] nlohmann::json status() const;
    /// Its peer key, once it runs.
    [[nodiscard]] std::string peer();
    /// Where it has learnt `address`, as the status names it; empty if it has not.
    [[nodiscard]] std::string sourceOf(const std::string& address) const;
    /// The relays on the path in use to the one peer it has a tunnel with; -1 if there is none.
    [[nodiscard]] int relaysInUse() const;

    std::filesystem::path profile;
};

[[nodiscard]] bool soon(const std::function<bool()>& condition);

/// Homes behind nftables routers, and servers, all joined by one router in the middle.
class Internet : public testing::Test {
protected:
    enum class Nat : std::uint8_t { KeepsPorts, RandomPorts, BlocksUdp };
    struct Home {
        Home(const Host& middle, int made) : router(&middle), computer(&middle), number(made) {}

        /// Home n is 44.n.0.x outside and 192.168.n.0/24 inside.
        [[nodiscard]] std::string outside() const;
        [[nodiscard]] std::string inside(int host = 2) const;

        Host router;
        Host computer;
        int number;
        int lease = 2;
    };

    void SetUp() override;
    Home& home(Nat nat);
    /// One more computer on the home's network.
    Host& guest(const Home& home);
    /// A new public address of servers().
    std::string server();
    /// A new computer that has a public address, and a subnet, to itself.
    std::pair<const Host*, std::string> exposed();
    /// The provider gives the router another address, and tells nobody.
    static void renumber(Home& home);
    /// The computer leaves its network, and joins that of `to`.
    static void move(const Host& computer, const Home& to);

    [[nodiscard]] const Host& servers() const { return *std::next(hosts_.begin()); }

private:
    [[nodiscard]] const Host& middle() const { return hosts_.front(); }

    std::list<Host> hosts_;
    std::list<Home> homes_;
    int servers_ = 0;
};

}  // namespace sotto

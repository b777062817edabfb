#include "netns/internet.h"

#include <nlohmann/json.hpp>
#include <thread>

namespace sotto {
namespace {

using Json = nlohmann::json;

Arguments holding(const Host* parent) {
    const Arguments command{"unshare", "--net", "sh", "-c", "echo ready; exec sleep 600"};
    if (parent != nullptr) return parent->entering(command);
    Arguments outermost{"--map-root-user"};
    outermost.insert(outermost.end(), command.begin() + 1, command.end());
    return outermost;
}

Arguments withProfile(Arguments arguments, const std::filesystem::path& profile) {
    if (!profile.empty()) arguments.insert(arguments.end(), {"--profile", profile});
    arguments.insert(arguments.begin(), SOTTO_CLI);
    return arguments;
}

/// Like a home router, it lets in only what belongs to something that went out, or is mapped.
std::string rulesOf(const char* masquerade, const char* filter) {
    return std::string(R"(nft -f - <<EOF
table inet filter {
  chain miniupnpd {}
  chain prerouting_miniupnpd {}
  chain postrouting_miniupnpd {}
  chain input { type filter hook input priority 0; iifname wan ct state new drop; }
  chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
  chain postrouting { type nat hook postrouting priority 100; oifname wan )") +
           masquerade + R"(; }
  chain forward {
    type filter hook forward priority 0; policy drop;
    )" + filter +
           R"(
    iifname lan accept; ct state established,related accept; jump miniupnpd
  }
}
EOF
)";
}

}  // namespace

Host::Host(const Host* parent)
    : holder_(parent != nullptr ? "nsenter" : "unshare", holding(parent)) {
    if (!holder_.waitForOut("ready")) throw std::runtime_error("no namespace: " + holder_.err());
    run("ip link set lo up");
}

Arguments Host::entering(const Arguments& command) const {
    Arguments words{"--target", id(), "--user", "--net", "--preserve-credentials"};
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

std::string Host::run(const std::string& commands) const {
    Program shell(*this, {"sh", "-ec", commands});
    if (shell.wait() != 0) throw std::runtime_error(commands + "\n" + shell.err());
    return shell.out();
}

Program::Program(const Host& host, const Arguments& command)
    : Process("nsenter", host.entering(command), {"PATH=/usr/sbin:/usr/bin:/sbin:/bin"}) {}

Sotto::Sotto(const Host& host, Arguments arguments, const std::filesystem::path& named)
    : Program(host, withProfile(std::move(arguments), named)),
      profile(named.empty() ? home() / ".local/share/sotto" : named) {}

std::string Sotto::link() {
    if (!waitForErr("sotto:")) throw std::runtime_error("no link: " + err());
    return linesOf(err().substr(err().find("sotto:"))).front();
}

Json Sotto::status() const {
    Process asked(SOTTO_CLI, {"status", "--json", "--profile", profile});
    if (asked.wait() != 0) throw std::runtime_error(asked.err() + err());
    return Json::parse(asked.out());
}

std::string Sotto::peer() {
    if (!waitForOut("ready\n")) throw std::runtime_error("not ready: " + err());
    return status().at("peer");
}

std::string Sotto::sourceOf(const std::string& address) const {
    const Json now = status();
    for (const Json& each : now.at("reach").at("addresses")) {
        if (each.at("address").get<std::string>().starts_with(address + ":"))
            return each.at("source");
    }
    return "";
}

int Sotto::relaysInUse() const {
    const Json now = status();
    for (const Json& path : now.at("paths")) {
        if (path.at("state") == "in use") return static_cast<int>(path.at("relays").size());
    }
    return -1;
}

bool soon(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + kPatience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(50ms);
    }
    return true;
}

std::string Internet::Home::outside() const {
    return "44." + std::to_string(number) + ".0." + std::to_string(lease);
}

std::string Internet::Home::inside(int host) const {
    return "192.168." + std::to_string(number) + "." + std::to_string(host);
}

void Internet::SetUp() {
    Process probe("unshare", {"--map-root-user", "--net", "true"});
    if (probe.wait() != 0) GTEST_SKIP() << "skipped: no user namespaces here: " << probe.err();
    hosts_.emplace_back(nullptr);
    hosts_.emplace_back(&middle());
    middle().run(
        "echo 1 > /proc/sys/net/ipv4/ip_forward;"
        "ip link add servers type veth peer name eth netns " +
        servers().id() + "; ip addr add 46.0.0.1/8 dev servers; ip link set servers up");
    servers().run(
        "ip addr add 46.0.0.2/24 dev eth; ip link set eth up; ip route add default via 46.0.0.1");
}

Internet::Home& Internet::home(Nat nat) {
    Home& home = homes_.emplace_back(middle(), static_cast<int>(homes_.size()) + 1);
    const std::string n = "n=" + std::to_string(home.number) + ";";
    middle().run(n + "ip link add to$n type veth peer name wan netns " + home.router.id() +
                 "; ip addr add 44.$n.0.1/24 dev to$n; ip link set to$n up");
    home.router.run(
        n +
        "echo 1 > /proc/sys/net/ipv4/ip_forward; ip addr add 44.$n.0.2/24 dev wan;"
        "ip link set wan up; ip route add default via 44.$n.0.1; ip link add lan type bridge;"
        "ip addr add 192.168.$n.1/24 dev lan; ip link set lan up;" +
        rulesOf(nat == Nat::RandomPorts ? "masquerade fully-random" : "masquerade",
                nat == Nat::BlocksUdp ? "meta l4proto udp drop" : ""));
    move(home.computer, home);
    return home;
}

Host& Internet::guest(const Home& home) {
    Host& computer = hosts_.emplace_back(&middle());
    move(computer, home);
    return computer;
}

std::string Internet::server() {
    std::string address = "46." + std::to_string(++servers_) + ".0.2";
    servers().run("ip addr add " + address + "/24 dev eth");
    return address;
}

std::pair<const Host*, std::string> Internet::exposed() {
    const std::string number = std::to_string(hosts_.size());
    const std::string n = "n=" + number + ";";
    const Host& host = hosts_.emplace_back(&middle());
    middle().run(n + "ip link add open$n type veth peer name eth netns " + host.id() +
                 "; ip addr add 45.$n.0.1/24 dev open$n; ip link set open$n up");
    host.run(
        n +
        "ip addr add 45.$n.0.2/24 dev eth; ip link set eth up; ip route add default via 45.$n.0.1");
    return {&host, "45." + number + ".0.2"};
}

void Internet::renumber(Home& home) {
    ++home.lease;
    home.router.run("ip addr flush dev wan; ip addr add " + home.outside() +
                    "/24 dev wan; ip route add default via 44." + std::to_string(home.number) +
                    ".0.1; conntrack --flush");
}

void Internet::move(const Host& computer, const Home& to) {
    const std::string ports = to.router.run("ip -o link show master lan");
    const auto host = static_cast<int>(std::ranges::count(ports, '\n')) + 2;
    const std::string port = "port" + std::to_string(host);
    to.router.run("ip link add " + port + " type veth peer name next netns " + computer.id() +
                  "; ip link set " + port + " master lan up");
    computer.run(
        "ip link set eth down 2>/dev/null && ip link set eth name old$$;"
        "ip link set next name eth up; ip addr add " +
        to.inside(host) + "/24 dev eth; ip route replace default via " + to.inside(1));
}

}  // namespace sotto

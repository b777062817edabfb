#include "relay_config.h"

#include <array>
#include <cctype>
#include <charconv>

#include "base/setting_lines.h"

namespace sotto::cli {
namespace {

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return result;
}

std::string_view unquoted(std::string_view text) {
    const bool isQuoted = text.size() >= 2 && text.front() == text.back() &&
                          (text.front() == '"' || text.front() == '\'');
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

Result<> setSwitch(bool& on, const std::string& name, std::string_view value) {
    const std::string word = lowered(value);
    const bool isYes = word == "yes" || word == "true" || word == "on" || word == "1";
    if (!isYes && word != "no" && word != "false" && word != "off" && word != "0")
        return failure("%1 is yes or no.", name);
    on = on || isYes;
    return {};
}

std::optional<std::uint64_t> wholeNumberIn(std::string_view text) {
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || stop != text.data() + text.size()) return std::nullopt;
    return number;
}

Result<> setLimit(NodeOptions& options, const RelayLimit& limit, std::string_view value) {
    const std::uint64_t number = wholeNumberIn(value).value_or(0);
    if (number < 1 || number > RelayLimit::kMost) {
        return failure("%1 needs a whole number from 1 to %2.", limit.name,
                       std::to_string(RelayLimit::kMost));
    }
    options.relayCaps.*limit.field = number * limit.unit;
    return {};
}

Result<> applyLine(NodeOptions& options, std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return failure("A setting is written as name = value.");
    std::string name = lowered(withoutMargins(line.substr(0, equals)));
    std::ranges::replace(name, '_', '-');
    const std::string value(unquoted(withoutMargins(line.substr(equals + 1))));

    for (const RelayLimit& limit : relayLimits()) {
        if (name == limit.name) return setLimit(options, limit, value);
    }
    if (name == "map-port") return setSwitch(options.consent.portMapping, name, value);
    if (name == "friends-only") return setSwitch(options.friendsOnly, name, value);
    if (name == "workers")
        return parseWorkers(value).map([&](std::size_t count) { options.workers = count; });
    if (name == "quic-port") {
        const std::uint64_t port = wholeNumberIn(value).value_or(0);
        if (port < 1 || port > UINT16_MAX)
            return failure("quic-port needs a whole number from 1 to 65535.");
        options.quicPort = static_cast<std::uint16_t>(port);
        return {};
    }
    if (name == "listen") {
        options.listen = value;
        return Node::checkAddresses(options);
    }
    if (name == "public-address") {
        options.publicAddresses.push_back(value);
        return Node::checkAddresses(options);
    }
    if (name == "stun") {
        options.stunServers.push_back(value);
        return Node::checkStunServer(value);
    }
    if (name == "peer") {
        options.peers.push_back(value);
        return Node::checkPeer(value).map([](const PeerEntry&) {});
    }
    return failure("There is no setting named \"%1\".", name.substr(0, 40));
}

}  // namespace

Result<std::size_t> parseWorkers(std::string_view text) {
    const auto count = wholeNumberIn(text);
    if (count && *count <= NodeOptions::kMaxWorkers) return static_cast<std::size_t>(*count);
    return failure("workers needs a whole number from 0 to %1.",
                   std::to_string(NodeOptions::kMaxWorkers));
}

std::span<const RelayLimit> relayLimits() {
    using Caps = NodeOptions::RelayCaps;
    static constexpr std::array kLimits{
        RelayLimit{"max-connections", "Carry no more connections at once", &Caps::connections, 1},
        RelayLimit{"max-kbit", "Forward no more kbit/s", &Caps::bytesPerSecond, 125},
        RelayLimit{"max-mb-per-day", "Forward no more megabytes in a day", &Caps::bytesPerDay,
                   1'000'000}};
    return kLimits;
}

Result<> applyRelayConfig(const std::filesystem::path& file, NodeOptions& options,
                          std::string_view encoding) {
    const auto text = Phonebook::readText(file, encoding);
    if (!text) return failure(text.error());
    if (const auto usable = Node::checkAddresses(options); !usable) return usable;
    const NodeOptions given = options;
    for (const SettingLine& line : settingLines(*text)) {
        if (const auto applied = applyLine(options, line.text); !applied) {
            return failure("Line %1 of %2 cannot be used. %3", std::to_string(line.number),
                           file.string(), applied.error().text());
        }
    }
    if (!given.listen.empty()) options.listen = given.listen;
    if (given.quicPort != 0) options.quicPort = given.quicPort;
    if (given.workers) options.workers = given.workers;
    for (const RelayLimit& limit : relayLimits()) {
        if (given.relayCaps.*limit.field != 0)
            options.relayCaps.*limit.field = given.relayCaps.*limit.field;
    }
    return {};
}

}  // namespace sotto::cli

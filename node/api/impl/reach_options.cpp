#include "reach_options.h"

#include "base/setting_lines.h"
#include "lists.h"
#include "net/nat/stun.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxNamed = 4;
constexpr std::size_t kMaxListed = 16;
constexpr std::uint16_t kUsualDhtPort = 6881;
/// A few calls at once, and some hours of them a day.
constexpr RelayLimits kForContacts{16, 125'000, 500'000'000};

/// Each entry of `file`, or of `builtIn` if there may be no such file and is none.
template <typename Entry>
Result<std::vector<Entry>> readList(const std::filesystem::path& file,
                                    std::optional<std::string_view> builtIn,
                                    Result<Entry> (*parse)(std::string_view)) {
    std::error_code ignored;
    const bool isBuiltIn = builtIn && (!file.has_parent_path() || !exists(file, ignored));
    const auto text = isBuiltIn ? std::string(*builtIn) : Phonebook::readText(file);
    if (!text) return failure(text.error());
    std::vector<Entry> entries;
    for (const SettingLine& line : settingLines(*text)) {
        auto entry = parse(line.text);
        if (!entry) {
            const Message where{Code::BadLine, {std::to_string(line.number), file.string()}};
            return failure(where.because(entry.error()));
        }
        entries.push_back(std::move(*entry));
    }
    if (entries.size() > kMaxListed) return failure(Code::TooManyEntries, file.string());
    return entries;
}

Result<HostName> parseEntryHost(std::string_view text) {
    return HostName::parse(text, kUsualDhtPort);
}

Result<RelayHint> parseSeed(std::string_view text) {
    const auto link = parseLink(text);
    if (!link) return failure(link.error());
    if (!link->peer || link->addresses.empty()) return failure(Code::LinkWithoutAddress);
    return RelayHint{*link->peer, link->addresses};
}

RelayLimits limitsOf(const NodeOptions& options) {
    const auto& [connections, perSecond, perDay] = options.relayCaps;
    const bool isForContacts = options.consent.relayForContacts && !options.relay;
    const RelayLimits usual = isForContacts ? kForContacts : RelayLimits();
    return {connections != 0 ? connections : usual.connections,
            perSecond != 0 ? perSecond : usual.bytesPerSecond,
            perDay != 0 ? perDay : usual.bytesPerDay};
}

}  // namespace

Result<Address> parsePublicAddress(std::string_view given) {
    const std::string text(withoutMargins(given));
    for (const std::string& form : {text, text + ":0", "[" + text + "]:0"}) {
        const auto address = Address::parse(form);
        if (!address || address->isUnspecified()) continue;
        if (address->ip()[0] >= (address->isV6() ? 0xFF : 224))
            return failure(Code::MulticastAddress, text);
        return address;
    }
    return failure(Code::NotAnIpAddress, text);
}

Result<HostName> parseStunServer(std::string_view text) {
    text = withoutMargins(text);
    for (const std::string_view other : {"stuns:", "turn:", "turns:"}) {
        if (text.starts_with(other)) return failure(Code::NotPlainStun, std::string(text));
    }
    for (const std::string_view scheme : {"stun://", "stun:"}) {
        if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
    }
    return HostName::parse(text.substr(0, text.find_first_of("/?")), stun::kDefaultPort);
}

Result<std::vector<RelayHint>> seedsFor(const std::filesystem::path& profile) {
    return readList(profile / "seeds.txt", kBuiltInSeeds, parseSeed);
}

Result<> setUpReach(const NodeOptions& options, NodeRunner::Setup& setup) {
    if (std::max(options.stunServers.size(), options.publicAddresses.size()) > kMaxNamed)
        return failure(Code::TooManyStunServers);
    if (options.friendsOnly &&
        (options.consent.lan || options.consent.rendezvous || options.usesSeeds)) {
        return failure(Code::FriendsOnlyForbidsOption);
    }
    ReachSettings& reach = setup.stack.reach;
    reach = {.consent = options.consent, .metered = options.metered, .limits = limitsOf(options)};
    setup.stack.mesh.findsRelays = !options.metered;
    for (const std::string& text : options.stunServers) {
        const auto server = parseStunServer(text);
        if (!server) return failure(server.error());
        setup.stunServers.push_back(*server);
    }
    for (const std::string& text : options.publicAddresses) {
        const auto address = parsePublicAddress(text);
        if (!address) return failure(address.error());
        reach.given.push_back(*address);
    }
    if (options.consent.rendezvous) {
        const bool isNamed = !options.rendezvousHosts.empty();
        const auto file =
            isNamed ? options.rendezvousHosts : options.profile / "rendezvous-hosts.txt";
        auto hosts = readList(file, isNamed ? std::nullopt : std::optional(kBuiltInRendezvousHosts),
                              parseEntryHost);
        if (!hosts) return failure(hosts.error());
        if (hosts->empty()) return failure(Code::NoRendezvousHost, file.string());
        setup.rendezvousEntries = std::move(*hosts);
    }
    if (options.usesSeeds) {
        const auto seeds = seedsFor(options.profile);
        if (!seeds) return failure(seeds.error());
        std::ranges::copy(*seeds, std::back_inserter(setup.neighbours));
    }
    return {};
}

}  // namespace sotto

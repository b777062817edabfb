#include "cli/listing.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

struct PrivacySwitch {
    std::string_view name;
    bool Privacy::*field;
};

constexpr std::array<PrivacySwitch, 6> kPrivacySwitches{
    {{"hide-address", &Privacy::hidesAddress},
     {"seeds", &Privacy::usesSeeds},
     {"strangers-ring", &Privacy::strangersRing},
     {"seek-presence", &Privacy::seeksPresence},
     {"names-in-notifications", &Privacy::namesInNotifications},
     {"do-not-disturb", &Privacy::doNotDisturb}}};

Result<std::string> listPrivacy(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const Privacy privacy = book.privacy();
    Json rows = Json::array();
    for (const auto& [name, field] : kPrivacySwitches)
        rows.push_back({{"name", name}, {"value", privacy.*field ? "on" : "off"}});
    rows.push_back({{"name", "hops"}, {"value", std::to_string(privacy.hops)}});
    for (const std::string& link : privacy.relays)
        rows.push_back({{"name", "relay"}, {"value", link}});
    return listing(rows, request.json, {"name", "value"});
}

Result<std::string> setPrivacy(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const std::string& name = request.operands[0];
    const std::string& value = request.operands[1];
    Privacy privacy = book.privacy();
    if (name == "hops") {
        privacy.hops = value == "1" ? 1 : value == "2" ? 2 : value == "3" ? 3 : 0;
        return noted(book.setPrivacy(privacy), {"Done."});
    }
    const auto* found = std::ranges::find(kPrivacySwitches, name, &PrivacySwitch::name);
    if (found == kPrivacySwitches.end())
        return failure("There is no setting named %1; \"privacy\" lists them.", name);
    if (value != "on" && value != "off") return failure("%1 is either on or off.", name);
    privacy.*found->field = value == "on";
    if (found->field != &Privacy::hidesAddress) return noted(book.setPrivacy(privacy), {"Done."});
    const bool lacksRelay = privacy.hidesAddress && privacy.relays.empty() && !privacy.usesSeeds;
    return noted(
        book.setPrivacy(privacy),
        {lacksRelay ? "Done. There are no calls until you add a relay; then send new invitations."
                    : "Done. Send new invitations, since yours has changed."});
}

/// Returns how many of the links were that relay's.
std::size_t dropRelay(Privacy& privacy, const PeerEntry& relay) {
    return std::erase_if(privacy.relays, [&](const std::string& link) {
        const auto other = Node::checkPeer(link);
        return other && other->id == relay.id;
    });
}

Result<std::string> addRelay(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return Node::checkPeer(request.operands[0]).and_then([&](const PeerEntry& relay) {
        Privacy privacy = book.privacy();
        dropRelay(privacy, relay);
        privacy.relays.push_back(relay.link);
        const bool lacksRelay =
            privacy.hidesAddress && privacy.hops > 1 && privacy.relays.size() == 1;
        return noted(
            book.setPrivacy(privacy),
            {lacksRelay
                 ? "Added. Nobody can call you until you add a second relay, or set the hops to 1."
                 : "Added."});
    });
}

Result<std::string> removeRelay(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return Node::checkPeer(request.operands[0])
        .and_then([&](const PeerEntry& relay) -> Result<std::string> {
            Privacy privacy = book.privacy();
            if (dropRelay(privacy, relay) == 0)
                return failure("That is none of this profile's relays.");
            return noted(book.setPrivacy(privacy), {"Removed."});
        });
}

}  // namespace

std::span<const Action> privacyActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List the profile's privacy settings", listPrivacy},
        {"set", {"NAME", "VALUE"}, "Turn one on or off, or set the hops", setPrivacy},
        {"add-relay", {"LINK"}, "Add a relay to hide behind", addRelay},
        {"remove-relay", {"LINK"}, "Remove one", removeRelay}};
    return kActions;
}

}  // namespace sotto::cli

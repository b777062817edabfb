#include "identity/policy/computer_lists.h"

#include <algorithm>

#include "identity/contacts/contact_edits.h"

namespace sotto {

ComputerLists::Known& ComputerLists::entryFor(const ZoneKey& zone) {
    if (known_.size() >= kMaxPeople && !known_.contains(zone)) {
        const Identity& me = directory_.snapshot().me();
        known_.erase(std::ranges::min_element(known_, {}, [&](const auto& each) {
            return std::pair(me.contacts.contains(each.first), each.second.askedAt);
        }));
    }
    return known_[zone];
}

std::optional<ComputerList> ComputerLists::newest(const ZoneKey& zone) const {
    const Identity& me = directory_.snapshot().me();
    std::optional<ComputerList> stored;
    if (zone == me.zone()) stored = me.computers;
    if (const Contact* contact = me.contact(zone)) stored = contact->link.computers;
    const auto heard = known_.find(zone);
    return heard == known_.end() ? stored : newerOf(stored, heard->second.list);
}

void ComputerLists::take(TimePoint now, const ZoneKey& zone, const ComputerList& list) {
    if (list.outdates(newest(zone))) entryFor(zone).list = list;
    const Identity& me = directory_.snapshot().me();
    if (zone == me.zone()) {
        const bool isNews = list.outdates(me.computers) ||
                            me.publishing == Identity::Publishing::Joining ||
                            (me.computers && me.computers->rivals(list));
        if (isNews && writes_.take(now)) directory_.takeOwnComputers(zone, list);
    }
    const Contact* contact = me.contact(zone);
    if (contact == nullptr || !contact->proven || !list.outdates(contact->link.computers) ||
        !writes_.take(now))
        return;
    directory_.change(me.zone(), [zone, list](Identity& own) {
        if (const Contact* held = own.contact(zone))
            own.setContact(zone, edits::withComputers(*held, list));
    });
}

void ComputerLists::takeUnchecked(TimePoint now, const ZoneKey& zone, const ComputerList& list,
                                  const PeerKey& sender) {
    const Identity& me = directory_.snapshot().me();
    if (zone != me.zone() && !me.contacts.contains(zone)) return;
    const ComputerList known = newest(zone).value_or(ComputerList());
    const bool isFromMain = known.has(sender) && !known.isLinked(sender);
    if ((isFromMain ? fromMainComputers_.take(now, sender.bytes) : signatures_.take(now)) &&
        list.isSignedBy(zone))
        take(now, zone, list);
}

bool ComputerLists::isChecked(TimePoint now, const ZoneKey& zone) {
    if (isWatched(zone) || !directory_.hasStores()) return true;
    Known& known = entryFor(zone);
    if (known.askedAt && now < *known.askedAt + kTrustedFor)
        return known.isAnswered || now >= *known.askedAt + kPatience;
    const Identity& me = directory_.snapshot().me();
    if (zone != me.zone() && !me.contacts.contains(zone) && !lookUpsOfStrangers_.take(now))
        return false;
    known.askedAt = now;
    known.isAnswered = false;
    directory_.fetchComputers(
        now, zone, [this, zone](TimePoint then, const std::optional<ComputerList>& list) {
            if (list) take(then, zone, *list);
            entryFor(zone).isAnswered = true;
        });
    return false;
}

void ComputerLists::setWatched(const ZoneKey& zone, bool isWatched) {
    if (isWatched) {
        watched_.insert(zone);
    } else {
        watched_.erase(zone);
    }
}

std::vector<ContactUri> ComputerLists::linksTo(const ContactUri& link) const {
    const ZoneKey zone = link.zone.value_or(ZoneKey());
    const std::optional<ComputerList> known = newest(zone);
    const std::optional<ComputerList>& list = newerOf(link.computers, known);
    std::vector<ContactUri> links;
    if (!list || !hasSeveral(list)) return links;
    const Identity& me = directory_.snapshot().me();
    const Contact* contact = me.contact(zone);
    for (const PeerKey& peer : list->peers) {
        ContactUri each = link;
        if (link.peer != peer) {
            const bool isKnown = contact != nullptr && contact->proven &&
                                 (contact->link.peer == peer || contact->linked.contains(peer));
            const ContactUri stored = isKnown ? me.linkTo(me.computerAt(zone, peer)) : ContactUri();
            each.peer = peer;
            each.addresses = stored.addresses;
            if (!stored.relays.empty()) each.relays = stored.relays;
        }
        each.computers = list;
        links.push_back(std::move(each));
    }
    return links;
}

}  // namespace sotto

// The Phonebook's saved groups.
#include <algorithm>

#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"
#include "phonebook.h"
#include "store/profile.h"

namespace sotto {

std::vector<GroupEntry> Phonebook::groups() const {
    const auto snapshot = profile_->snapshot();
    std::vector<GroupEntry> entries;
    for (const auto& [label, group] : snapshot->me().groups) {
        GroupEntry& entry = entries.emplace_back(GroupEntry{group.name, {}});
        for (const ZoneKey& zone : group.members) {
            if (snapshot->me().contacts.contains(zone)) entry.members.push_back(idOf(zone));
        }
    }
    return entries;
}

Result<> Phonebook::saveGroup(std::string_view name, const std::vector<std::string>& members) {
    return profile_->change([&](ProfileSnapshot& snapshot) -> Result<> {
        Identity& me = snapshot.me();
        SavedGroup group{cleanName(name, edits::kMaxNameBytes), {}};
        const std::string label = labelFor(group.name);
        if (label.empty() || me.contactLabels.contains(label)) return failure(Code::GroupNeedsName);
        if (me.groups.size() >= Identity::kMaxGroups && !me.groups.contains(label))
            return failure(Code::TooManyGroups);
        for (const std::string& who : members) {
            const auto zone = edits::findContact(me, who);
            if (!zone) return failure(zone.error());
            if (std::ranges::count(group.members, *zone) == 0) group.members.push_back(*zone);
        }
        if (group.members.size() < 2 || group.members.size() >= kMaxMembers)
            return failure(Code::GroupSize);
        me.groups.set(label, std::move(group));
        return {};
    });
}

Result<> Phonebook::removeGroup(std::string_view name) {
    return profile_->change([&](ProfileSnapshot& snapshot) -> Result<> {
        if (!snapshot.me().groups.contains(labelFor(name)))
            return failure(Code::NoSuchGroup, cleanName(name, edits::kMaxNameBytes));
        snapshot.me().groups.erase(labelFor(name));
        return {};
    });
}

}  // namespace sotto

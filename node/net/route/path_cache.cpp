#include "net/route/path_cache.h"

namespace sotto {

void PathCache::add(TimePoint now, const PeerKey& peer, const PeerPath& relays) {
    forget(peer, relays);
    const std::pair key(peer, relays.front());
    std::vector<Known> paths;
    if (auto* held = table_.find(key)) paths = std::move(*held);
    std::erase_if(paths, [&](const Known& each) { return now - each.heardAt >= kLife; });
    if (paths.size() == kPathsPerEntry) {
        paths.erase(std::ranges::max_element(paths, {},
                                             [](const Known& each) { return each.relays.size(); }));
    }
    paths.push_back({relays, now});
    table_.put(key, relays.front(), std::move(paths));
    sweepAt_ = std::min(sweepAt_, now + kLife);
}

void PathCache::advance(TimePoint now) {
    if (now < sweepAt_) return;
    table_.eraseIf([&](const std::vector<Known>& paths) {
        return paths.empty() || now - paths.back().heardAt >= kLife;
    });
    sweepAt_ = table_.size() > 0 ? now + kLife : kNever;
}

void PathCache::forget(const PeerKey& peer, const PeerPath& relays) {
    if (auto* held = table_.find({peer, relays.front()})) {
        std::erase_if(*held, [&](const Known& each) { return each.relays == relays; });
    }
}

std::vector<PeerPath> PathCache::pathsTo(TimePoint now, const PeerKey& peer) const {
    std::vector<const Known*> found;
    table_.visitFrom({peer, PeerKey{}}, [&](const auto& key, const std::vector<Known>& paths) {
        if (key.first != peer) return false;
        for (const Known& each : paths) {
            if (now - each.heardAt < kLife) found.push_back(&each);
        }
        return true;
    });
    std::ranges::stable_sort(found, {}, [&](const Known* each) {
        return std::pair(each->relays.size(), now - each->heardAt);
    });
    std::vector<PeerPath> paths;
    paths.reserve(found.size());
    for (const Known* each : found) paths.push_back(each->relays);
    return paths;
}

}  // namespace sotto

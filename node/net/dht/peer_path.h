#pragma once

#include "crypto/identity.h"

namespace sotto {

/// A sequence of peers, each linked to the next.
using PeerPath = std::vector<PeerKey>;

/// As many keys as fit into a datagram beside a peer block.
inline constexpr std::size_t kMaxPathPeers = 28;

inline std::string pack(const PeerPath& path) {
    std::string packed;
    for (const PeerKey& peer : path) packed += asText(peer.bytes);
    return packed;
}

/// Nothing if the path is empty, overlong, cut short or has a loop.
inline std::optional<PeerPath> unpackPath(std::string_view packed) {
    if (packed.empty() || packed.size() > kMaxPathPeers * PeerKey::kSize) return std::nullopt;
    PeerPath path;
    for (; !packed.empty(); packed.remove_prefix(PeerKey::kSize)) {
        const auto peer = PeerKey::from(asBytes(packed.substr(0, PeerKey::kSize)));
        if (!peer || std::ranges::find(path, *peer) != path.end()) return std::nullopt;
        path.push_back(*peer);
    }
    return path;
}

}  // namespace sotto

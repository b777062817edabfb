#include "stack/known_nodes.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kFirstPause = 10s;
constexpr Duration kPause = 1h;

}  // namespace

KnownNodes::KnownNodes(Mainline* mainline, ByteView stored, DirectoryHost& directoryHost)
    : mainline_(mainline), directoryHost_(directoryHost) {
    if (mainline_ == nullptr) return;
    for (const krpc::Node& node : krpc::readNodes(stored)) mainline_->remember(node);
    stored_ = krpc::writeNodes(mainline_->known());
}

void KnownNodes::advance(TimePoint now) {
    if (mainline_ == nullptr || !mainline_->canEnter() || mainline_->isSilent())
        return storeAt_.reset();
    if (!storeAt_) storeAt_ = now + kFirstPause;
    if (now < *storeAt_) return;
    storeAt_ = now + kPause;
    store();
}

void KnownNodes::store() {
    Bytes nodes = mainline_ != nullptr ? krpc::writeNodes(mainline_->known()) : Bytes();
    if (nodes.empty() || std::exchange(stored_, nodes) == nodes) return;
    directoryHost_.change([nodes = std::move(nodes)](ProfileSnapshot& snapshot) {
        snapshot.mainlineNodes = nodes;
        return Result<>();
    });
}

}  // namespace sotto

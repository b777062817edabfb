#pragma once

#include "identity/contacts/directory.h"

namespace sotto {

/// Keeps nodes of the Mainline DHT in the profile, so that a later start needs no entry host.
class KnownNodes {
public:
    /// `mainline` may be null.
    KnownNodes(Mainline* mainline, ByteView stored, DirectoryHost& directoryHost);

    /// It has no deadline: a node that uses the DHT is advanced every few seconds.
    void advance(TimePoint now);
    void store();

private:
    Mainline* mainline_;
    DirectoryHost& directoryHost_;
    Bytes stored_;
    std::optional<TimePoint> storeAt_;
};

}  // namespace sotto

#pragma once

#include "base/time.h"
#include "crypto/identity.h"
#include "identity/contacts/computer.h"

namespace sotto {

/// Hears what the phone learns about whether contacts can be reached. No method may call back.
class ContactListener {
public:
    virtual ~ContactListener() = default;

    /// There is a new path to their device.
    virtual void onReachable(TimePoint now, const Computer& computer) = 0;
    /// They have proved their key, and have us as a contact.
    virtual void onOnline(TimePoint now, const Computer& computer) = 0;
    /// They are on, and have rung or answered at the rendezvous.
    virtual void onSought(TimePoint now, const ZoneKey& zone) = 0;
    /// A call of ours has ended without their phone having heard of it.
    virtual void onUnheardCall(TimePoint now, const ZoneKey& zone, WallTime date) = 0;
    /// We have moved, slept, or come back to the internet.
    virtual void onFreshStart(TimePoint now) = 0;
};

}  // namespace sotto

#pragma once

#include <map>

#include "services/messages/direct_delivery.h"
#include "services/messages/note_reader.h"
#include "services/messages/note_writer.h"
#include "services/messages/relay_delivery.h"
#include "services/messages/request_box.h"

namespace sotto {

/// Gets one identity's messages to and from its contacts, by whatever ways there are. The queue is
/// the profile: it learns of a new message, as of everything that it has done, from a new snapshot.
class Courier {
public:
    /// After a start it looks for the notes of so many contacts, or of a tenth if metered.
    static constexpr std::size_t kMaxLookedFor = 200;

    struct Duties {
        bool collects = true;    ///< without it, only receipts are looked for
        bool announces = false;  ///< new contacts get a request, though no message waits for them
    };

    Courier(TimePoint now, DeliveryContext context, Duties duties);

    void setDuties(TimePoint now, Duties duties);
    void onProfileChanged(TimePoint now, const Identity& before);
    // As in ContactListener.
    void onReachable(TimePoint now, const Computer& other);
    void onOnline(TimePoint now, const Computer& other);
    void onSought(TimePoint now, const ZoneKey& zone);
    void onFreshStart(TimePoint now) { startAt_ = std::min(startAt_, now); }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    /// Somebody for whom there may be a note to seal, or a message that has not been tried.
    struct Tended {
        TimePoint sealAt{};
        bool awaitsDisk = false;
    };

    void start(TimePoint now);
    void watch(TimePoint now, const ZoneKey& zone, Duration grace = {});
    void onMessage(TimePoint now, const ZoneKey& zone, const StoredMessage& message,
                   const StoredMessage* before);
    /// False if nothing is left to do for that person.
    bool tend(TimePoint now, const ZoneKey& zone, Tended& tended);
    /// Whether a note is being sealed for one of their computers, or is about to be.
    bool seal(TimePoint now, const ZoneKey& zone, Tended& tended);
    [[nodiscard]] bool isLeaving(TimePoint now, const ZoneKey& zone) const;
    /// False once no look is left to make.
    bool followRing(TimePoint now, const ZoneKey& zone, TimePoint& at, bool& isSecond);
    void failWaiting(const ZoneKey& zone);
    void look(TimePoint now, const ZoneKey& zone);
    void lookAt(TimePoint now, const Computer& other);

    DeliveryContext context_;
    Duties duties_;
    DirectDelivery direct_;
    NoteWriter writer_{context_};
    NoteReader reader_;
    RequestWriter requestWriter_{context_};
    RequestReader requestReader_{context_};
    RelayDelivery relays_{context_};
    std::map<ZoneKey, Tended> tended_;
    /// For those who are on and may not get through: when to look for their note, and whether that
    /// is the second look, for a receipt.
    std::map<ZoneKey, std::pair<TimePoint, bool>> sought_;
    TimePoint startAt_;
    TimePoint tendAt_ = kNever;
    TimePoint fetchAt_ = kNever;
    TimePoint fetchedAt_{};
};

}  // namespace sotto

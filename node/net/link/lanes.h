#pragma once

#include "base/packet.h"
#include "net/transport/address.h"
#include "net/transport/black_hole_detector.h"
#include "net/transport/round_trip.h"

namespace sotto {

/// A link's addresses for its peer, one for each carrier, and which one each message class uses.
///
/// The best carrier costs nothing while it works. Silence or heavy loss on it starts a comparison:
/// all lanes are probed, for as long as another is chosen for anything or the trouble lasts. Only
/// sending drives this, so an idle link stays silent.
///
/// A lane that answers probes may still drop larger packets. A class whose packets are too large
/// for a lane takes another, until a probe of their size has passed.
class Lanes {
public:
    struct Probe {
        std::uint64_t token;
        std::uint32_t stamp;
    };

    /// Probe tokens count up from `firstToken`, which is secret. `best` is of those we carry.
    Lanes(TimePoint now, std::uint64_t firstToken, Carrier best);

    /// Forgets all but the address at which a new link has come up.
    void reset(TimePoint now, const Address& address);
    /// The peer has shown that it hears us there. True if that replaces another address.
    bool prove(const Address& address);
    [[nodiscard]] bool has(const Address& address) const;
    /// Whether packets from there need no challenge. Any connection will do beside one that works.
    [[nodiscard]] bool covers(const Address& from) const;
    [[nodiscard]] const Address& choice(MessageClass messageClass) const;
    [[nodiscard]] const std::optional<Address>& address(Carrier carrier) const;
    [[nodiscard]] bool isWorking(Carrier carrier) const { return lane(carrier).isWorking(); }

    /// Call this before asking choice() where that datagram goes.
    void willSend(TimePoint now, MessageClass messageClass, std::size_t bytes);
    void sent(TimePoint now, MessageClass messageClass);
    /// `loss` is the share of the peer's packets that have lately gone missing.
    void heard(TimePoint now, Carrier carrier, double loss);

    /// The probe that should leave on that carrier now, if any.
    std::optional<Probe> takeProbe(TimePoint now, Carrier carrier);
    /// False if the token is not of a recent probe on that carrier.
    bool answered(TimePoint now, Carrier carrier, const Probe& probe);

    /// Has the lanes in use checked for a black hole.
    void suspectSizes(TimePoint now, BlackHoleDetector::Suspicion suspicion);
    /// The next probe of such a check on that carrier, if any. Its tokens come from tokenOf().
    std::optional<BlackHoleDetector::Probe> takeSizeProbe(TimePoint now, Carrier carrier);
    [[nodiscard]] std::uint64_t tokenOf(std::uint32_t id) const { return sizeTokens_ ^ id; }
    /// False if the token is not of a recent such probe.
    bool sizeAnswered(TimePoint now, Carrier carrier, std::uint64_t token);
    /// Whether some class is on a lane that drops its packets or is silent, for want of another.
    [[nodiscard]] bool isStranded() const;
    [[nodiscard]] unsigned holesFound() const;
    /// Probes all lanes for a while.
    void compare(TimePoint now);

private:
    struct Lane {
        std::optional<Address> address;
        RoundTrip roundTrip;
        std::uint64_t nextToken = 0;
        double loss = 0;
        unsigned misses = 0;
        bool awaitsAnswer = false;
        TimePoint nextProbe{};
        TimePoint suspectAt = kNever;
        BlackHoleDetector blackHole{};

        [[nodiscard]] bool isWorking() const { return address && misses < 2; }
    };

    Lane& lane(Carrier carrier) { return lanes_[static_cast<std::size_t>(carrier)]; }
    [[nodiscard]] const Lane& lane(Carrier carrier) const {
        return lanes_[static_cast<std::size_t>(carrier)];
    }
    [[nodiscard]] bool drops(Carrier carrier, std::size_t classIndex) const;
    [[nodiscard]] bool isInHole() const;
    void choose();
    void choose(std::size_t classIndex);

    std::array<Lane, kCarriers.size()> lanes_;
    PacketSizes sizes_;
    std::uint64_t sizeTokens_;
    Carrier best_;
    std::array<Carrier, 3> chosen_{};
    TimePoint compareUntil_{};
};

}  // namespace sotto

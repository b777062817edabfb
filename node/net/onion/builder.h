#pragma once

#include <set>

#include "net/onion/relays.h"

namespace sotto {

/// Picks the relays of circuits, and builds them one at a time.
class CircuitBuilder {
public:
    /// The constraints on the next circuit.
    struct Wishes {
        std::vector<const Circuit*> others{};  ///< it ends elsewhere, and shares little
        std::set<PeerKey> barred{};
        bool onlyToMeeting = false;
    };
    using Make = std::function<std::unique_ptr<Circuit>(TimePoint now, const KnownRelay& first)>;

    CircuitBuilder(NamedRelays& relays, Neighbourhood& neighbours, Random& random, std::size_t hops,
                   Make make)
        : relays_(relays),
          neighbours_(neighbours),
          random_(random),
          hops_(hops),
          make_(std::move(make)) {}

    /// Takes the next step. Returns the circuit once it is whole.
    std::unique_ptr<Circuit> advance(TimePoint now, const Wishes& wishes);
    [[nodiscard]] TimePoint nextDeadline() const;
    /// Cuts short the pause after a failure.
    void hurry(TimePoint now);
    void stop(TimePoint now);

private:
    void begin(TimePoint now, const Wishes& wishes);
    void grow(TimePoint now, const Wishes& wishes);
    [[nodiscard]] bool fits(const KnownRelay& relay, bool isLast, const Wishes& wishes) const;
    /// 0 if nothing speaks against it.
    [[nodiscard]] unsigned drawbackOf(TimePoint now, const PeerKey& peer,
                                      const Wishes& wishes) const;
    void fail(TimePoint now, const Wishes& wishes);

    NamedRelays& relays_;
    Neighbourhood& neighbours_;
    Random& random_;
    const std::size_t hops_;
    Make make_;
    std::unique_ptr<Circuit> circuit_;
    PeerKey first_;
    std::size_t length_ = 0;      ///< at the last step
    std::vector<PeerKey> tried_;  ///< for the hop after that
    TimePoint beginAt_{};
    Duration pause_{};
};

}  // namespace sotto

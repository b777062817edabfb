#pragma once

#include <list>

#include "net/dht/mesh.h"

namespace sotto {

/// Asks the DHT for a name block or a revocation, and settles on the best answer.
class Fetcher {
public:
    enum class Effort : std::uint8_t {
        Glance,  ///< asks once, for what is probably not there
        Search,  ///< asks in rounds, for 4 s
    };
    /// Called from advance() alone. The block is empty if none came.
    using Done = std::function<void(TimePoint now, const Bytes& block)>;

    explicit Fetcher(Mesh& mesh) : mesh_(mesh) {}

    void fetch(TimePoint now, const DhtQuery& query, Effort effort, Done done);
    void onBlock(TimePoint now, const DhtQuery& query, ByteView block);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Fetch {
        DhtQuery query;
        std::size_t round;
        Done done;
        TimePoint began;
        TimePoint dueAt;
        std::optional<TimePoint> askedAt{};
        Bytes best{};
    };

    /// False once it is over.
    bool ask(TimePoint now, Fetch& fetch);

    Mesh& mesh_;
    std::list<Fetch> fetches_;
};

}  // namespace sotto

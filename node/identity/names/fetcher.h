#pragma once

#include <list>

#include "identity/names/mainline_store.h"
#include "net/dht/mesh.h"

namespace sotto {

/// Contacts, who keep the blocks of their own zones and can get those of their public contacts.
class Keepers {
public:
    using Done = std::function<void(TimePoint, const std::optional<Bytes>& block)>;

    virtual ~Keepers() = default;
    /// Asks `keeper` for that block. False if it is nobody whom we may ask. Otherwise `done` is
    /// called later, once, with whatever it has sent, or with nothing if it has not replied.
    virtual bool ask(TimePoint now, const ZoneKey& keeper, const ZoneKey& zone,
                     const std::string& label, Done done) = 0;
};

/// Asks the relays and the Mainline DHT for a name block, and a contact if neither has it. It
/// settles on the latest answer.
class Fetcher {
public:
    enum class Effort : std::uint8_t {
        Glance,  ///< asks the relays once, for what is probably not there
        Search,  ///< asks them in rounds, for 4 s
    };
    struct Request {
        ZoneKey zone;
        std::string label;  ///< empty for the revocation, which only relays are asked for
        Effort effort = Effort::Glance;
        std::optional<Search::Pace> inMainline{};  ///< nothing leaves the Mainline DHT out
        bool seeksRevocation = false;              ///< there, beside the block
        std::vector<ZoneKey> keepers{};            ///< the first that may be asked is
    };
    struct Outcome {
        Bytes block{};  ///< empty if none came
        WallTime expiryInMainline{};
        bool hasReachedMainline = false;
        bool hasKeeperReplied = false;
    };
    /// Called from advance() alone.
    using Done = std::function<void(TimePoint now, const Outcome& outcome)>;
    /// For one that the Mainline DHT has given. It is not yet checked.
    using OnRevocation = std::function<void(TimePoint now, const ZoneKey& zone, const Bytes&)>;

    Fetcher(Mesh& mesh, MainlineStore& mainline, OnRevocation onRevocation)
        : mesh_(mesh), mainline_(mainline), onRevocation_(std::move(onRevocation)) {}

    void setKeepers(Keepers* keepers) { keepers_ = keepers; }
    void fetch(TimePoint now, Request request, Done done);
    void onBlock(TimePoint now, const DhtQuery& query, ByteView block);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Fetch {
        Request request;
        DhtQuery query;
        Done done;
        TimePoint began;
        TimePoint dueAt;
        Outcome outcome{};

        std::size_t round = 0;
        TimePoint relaysAt{};  ///< never once they have had their say
        std::optional<TimePoint> askedAt{};
        bool hasRelayAnswered = false;
        std::size_t searches = 0;  ///< that still run in the Mainline DHT
        bool awaitsKeeper = false;
        bool hasKeeperAnswered = false;
    };

    static void take(Fetch& fetch, ByteView block);
    void askRelays(TimePoint now, Fetch& fetch);
    void askMainline(TimePoint now, const std::shared_ptr<Fetch>& fetch);
    void askKeeper(TimePoint now, const std::shared_ptr<Fetch>& fetch);
    /// False once it is over.
    bool proceed(TimePoint now, const std::shared_ptr<Fetch>& fetch);

    Mesh& mesh_;
    MainlineStore& mainline_;
    OnRevocation onRevocation_;
    Keepers* keepers_ = nullptr;
    std::list<std::shared_ptr<Fetch>> fetches_;
};

/// Where the relays keep that label's block, or for an empty label the revocation.
DhtQuery queryFor(const ZoneKey& zone, const std::string& label);

}  // namespace sotto

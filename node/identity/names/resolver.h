#pragma once

#include "identity/names/fetcher.h"
#include "identity/names/name_walk.h"

namespace sotto {

/// What a resolver knows without asking anybody.
class LocalZones {
public:
    virtual ~LocalZones() = default;
    /// Where names begin.
    [[nodiscard]] virtual ZoneKey home() const = 0;
    /// Private ones included. Nothing if the zone is not one of ours.
    [[nodiscard]] virtual std::optional<Records> recordsOf(const ZoneKey& zone,
                                                           const std::string& label) const = 0;
    [[nodiscard]] virtual bool isRevoked(const ZoneKey& zone) const = 0;
    /// isRevoked() must say so from now on.
    virtual void noteRevoked(const ZoneKey& zone, const Bytes& revocation) = 0;
};

struct Resolution {
    enum class Origin : std::uint8_t { Own, Cache, Network };
    struct Step {
        ZoneKey zone;
        std::string label;
        Origin origin;
        Records records{};
    };

    std::vector<Step> steps;
    Result<Records> records;
    bool revoked = false;
};

/// Looks names up, label by label.
class Resolver {
public:
    using Id = std::uint64_t;
    /// Called from advance() or the fetcher's, never from resolve().
    using Done = std::function<void(TimePoint now, const Resolution& resolution)>;

    /// Where it looks beside the relays.
    enum class Scope : std::uint8_t {
        Everywhere,  ///< in the Mainline DHT, and at a contact
        Mainline,
        Nowhere,
    };

    static constexpr std::size_t kMaxCached = 1024;

    Resolver(Fetcher& fetcher, const Mesh& mesh, const Calendar& calendar, LocalZones& local)
        : fetcher_(fetcher), mesh_(mesh), calendar_(calendar), local_(local) {}

    Id resolve(std::string_view name, RecordType wanted, Done done,
               Scope scope = Scope::Everywhere);
    /// The latest block of the zone's apex that a look-up has brought, if any.
    [[nodiscard]] Bytes apexOf(const ZoneKey& zone);
    void cancel(Id id) { lookUps_.erase(id); }
    /// What is cached is asked for again, and serves only if no answer comes.
    void distrustCache(TimePoint now) { trustedFrom_ = now; }

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return fresh_.empty() ? kNever : TimePoint{}; }

private:
    struct LookUp {
        Result<NameWalk> walk;
        Done done;
        Scope scope;
        Resolution resolution{};
    };
    struct Cached {
        Bytes block;
        TimePoint fetchedAt;
    };

    void proceed(TimePoint now, Id id);
    /// Nothing while the network is asked.
    std::optional<Result<Records>> recordsFor(TimePoint now, Id id, Resolution::Step& step);
    void onFetched(TimePoint now, Id id, const DhtKey& key, const Fetcher::Outcome& outcome);
    /// False if that ended it.
    bool take(TimePoint now, Id id, Result<Records> records);
    void finish(TimePoint now, Id id, Result<Records> records);
    [[nodiscard]] Result<Records> open(const Resolution::Step& step, const Cached* cached,
                                       bool wasAsked = true) const;

    Fetcher& fetcher_;
    const Mesh& mesh_;
    const Calendar& calendar_;
    LocalZones& local_;
    Id lastId_ = 0;
    std::map<Id, LookUp> lookUps_;
    std::vector<Id> fresh_;
    FairTable<DhtKey, Cached, ZoneKey> cache_{kMaxCached};
    TimePoint trustedFrom_{};
};

/// The sentence for a date that is too far from the relays'; nothing if it is not.
std::optional<Message> clockTrouble(const Mesh& mesh);

}  // namespace sotto

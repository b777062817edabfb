#pragma once

#include "base/shared_map.h"
#include "identity/names/fetcher.h"
#include "identity/names/record.h"

namespace sotto {

/// What is remembered of a label's blocks, even after its records have gone.
struct Publication {
    WallTime expiry{};         ///< the highest that a block has had
    WallTime confirmedAt{};    ///< when one was last read back; zero for never
    std::uint64_t digest = 0;  ///< of that one's records

    bool operator==(const Publication&) const = default;
};

std::uint64_t digestOf(const Records& records);

/// Under this label a zone says which device publishes it. No name can reach it, for its dot.
inline const std::string kClaimLabel = ".device";

struct PublicZone {
    ZoneSecret secret;
    std::map<std::string, Records> labels{};
    SharedMap<std::string, Publication> published{};
    Bytes revocation{};  ///< if there is one, nothing else is published
};

class PublisherHost {
public:
    virtual ~PublisherHost() = default;
    /// Stores it, and later calls setZones() with it. No block is sent before its expiry is stored.
    virtual void store(const ZoneKey& zone, const std::string& label, Publication publication) = 0;
    /// Another device has published a claim. Returning false leaves it and the whole zone alone.
    virtual bool mayReplace(const ZoneKey& zone, const Records& claim) = 0;
    /// A published block could not be read back.
    virtual void onUnconfirmed() = 0;
};

/// Keeps zones in the DHT. For each label it fetches the block that is out there, picks a higher
/// expiry, has that stored, publishes, and reads the block back.
class Publisher {
public:
    Publisher(Fetcher& fetcher, Mesh& mesh, Random& random, const Calendar& calendar,
              PublisherHost& host)
        : fetcher_(fetcher), mesh_(mesh), random_(random), calendar_(calendar), host_(host) {}

    void setZones(TimePoint now, const std::vector<PublicZone>& zones);
    void onRelaysChanged(TimePoint now);
    /// Whether every label's present records have been read back.
    [[nodiscard]] bool isSettled() const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    enum class Step : std::uint8_t { Resting, Fetching, Storing, Spreading, Confirming };
    /// The empty label stands for the revocation.
    using Place = std::pair<ZoneKey, std::string>;
    struct Job {
        ZoneSecret secret;
        DhtQuery query;
        Records records{};
        Publication stored{};
        Step step = Step::Resting;
        TimePoint dueAt{};
        std::uint64_t serial = 0;  ///< of the round of steps, so that a late answer is ignored
        Bytes block{};
        WallTime expiry{};
        bool confirmed = false;
        Duration retryPause{};
        TimePoint
            upheldUntil{};  ///< of a claim: for so long another device's blocks may be replaced
    };

    Job& jobFor(const PublicZone& zone, const std::string& label, std::map<Place, Job>& earlier);
    void run(TimePoint now, const Place& place, Job& job);
    void fetch(TimePoint now, const Place& place, Job& job, Step step);
    void seal(TimePoint now, const Place& place, Job& job, const Bytes& found);
    [[nodiscard]] bool mayReplace(TimePoint now, const Place& place, Job& job, const Bytes& found);
    void confirm(TimePoint now, const Place& place, Job& job, const Bytes& found);
    void rest(TimePoint now, Job& job, Duration pause);
    void wait(Job& job, Step step, TimePoint until);

    Fetcher& fetcher_;
    Mesh& mesh_;
    Random& random_;
    const Calendar& calendar_;
    PublisherHost& host_;
    std::map<Place, Job> jobs_;
    std::uint64_t serial_ = 0;
    TimePoint deadline_ = kNever;
    TimePoint mayRepeatAt_{};
    Duration repeatPause_{};
};

}  // namespace sotto

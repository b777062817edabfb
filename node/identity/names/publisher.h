#pragma once

#include "base/shared_map.h"
#include "base/token_bucket.h"
#include "identity/names/fetcher.h"
#include "identity/names/record.h"

namespace sotto {

/// What is remembered of a label's blocks, even after its records have gone.
struct Publication {
    /// When a block was last read back from one kind of store, and the digest of its records.
    struct Copy {
        WallTime confirmedAt{};  ///< zero for never
        std::uint64_t digest = 0;

        bool operator==(const Copy&) const = default;
    };

    WallTime expiry{};  ///< the highest that a block has had
    Copy atRelays{};
    Copy inMainline{};  ///< zero again once it has been taken out

    bool operator==(const Publication&) const = default;
};

std::uint64_t digestOf(const Records& records);
/// Stands for a label to those who know it, and is far quicker to make than its key.
Hash tagOf(const ZoneKey& zone, std::string_view label);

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
    /// Stores the change, and later calls setZones() with it. No block is sent before its expiry is
    /// stored.
    virtual void store(const ZoneKey& zone, const std::string& label,
                       std::function<void(Publication&)> change) = 0;
    /// Another device has published a claim. Returning false leaves it and the whole zone alone.
    virtual bool mayReplace(const ZoneKey& zone, const Records& claim) = 0;
    /// These records of the apex are being replaced.
    virtual void onReplacing(const ZoneKey& zone, const Records& apex) = 0;
    /// A published block could not be read back.
    virtual void onUnconfirmed() = 0;
};

/// Keeps zones at the relays and in the Mainline DHT. For each label it fetches the block that is
/// out there, picks a higher expiry, has that stored, publishes, and reads the block back.
class Publisher {
public:
    /// The apex, the claim and 16 more.
    static constexpr std::size_t kMaxInMainline = 18;

    using Served = std::function<void(TimePoint, const Bytes& block)>;

    Publisher(Fetcher& fetcher, Mesh& mesh, MainlineStore& mainline, Random& random,
              const Calendar& calendar, PublisherHost& host)
        : fetcher_(fetcher),
          mesh_(mesh),
          mainline_(mainline),
          random_(random),
          calendar_(calendar),
          host_(host) {}

    /// Where room is short, the first zone comes first.
    void setZones(TimePoint now, const std::vector<PublicZone>& zones);
    /// A relay has come or gone, or the node has moved or woken.
    void onStoresChanged(TimePoint now);
    /// Looks at once whether another device has taken the zone over.
    void checkClaim(TimePoint now, const ZoneKey& zone);
    /// Gets the block of the label with that tag, now or later. False if there is no such label.
    bool serve(TimePoint now, const ZoneKey& zone, const Hash& tag, Served served);
    /// Whether every label's present records have been read back, as far as there is room for them.
    [[nodiscard]] bool isSettled() const;

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    enum class Step : std::uint8_t { Resting, Fetching, Storing, Spreading, Confirming };
    /// The empty label stands for the revocation.
    using Place = std::pair<ZoneKey, std::string>;
    struct Job {
        ZoneSecret secret;
        Records records{};
        Publication stored{};
        Step step = Step::Resting;
        TimePoint dueAt{};
        std::uint64_t serial = 0;  ///< of the round of steps, so that a late answer is ignored
        Bytes block{};
        WallTime expiry{};
        TimePoint servesUntil{};
        std::vector<Served> askers{};
        bool isAtRelays = false;
        Duration retryPause{};
        /// Of a claim: for so long another device's blocks may be replaced.
        TimePoint upheldUntil{};

        bool fitsMainline = false;
        bool isPutting = false;
        bool wasFresh = false;  ///< at some time in this run, its copy there was under an hour old
        bool hasNews = false;   ///< the last setZones() has changed its room or its copy there
        /// The expiry that this round has found in the Mainline DHT, if it is to write there.
        std::optional<WallTime> replaces{};
    };

    Job& jobFor(const PublicZone& zone, const std::string& label, std::map<Place, Job>& earlier);
    void shareMainline(const std::vector<PublicZone>& zones);
    [[nodiscard]] static bool isCurrentInMainline(const Job& job);
    [[nodiscard]] static bool isOwedInMainline(const Job& job);
    [[nodiscard]] bool isOldInMainline(const Job& job) const;
    /// Whether the job's item is to be written now.
    bool takesTurnInMainline(TimePoint now, const Place& place, const Job& job);
    void begin(TimePoint now, const Place& place, Job& job);
    void run(TimePoint now, const Place& place, Job& job);
    void fetch(TimePoint now, const Place& place, Job& job, Step step, bool asksMainline);
    void seal(TimePoint now, const Place& place, Job& job, const Fetcher::Outcome& found);
    [[nodiscard]] bool mayReplace(TimePoint now, const Place& place, Job& job, const Bytes& found);
    void putInMainline(TimePoint now, const Place& place, Job& job);
    void confirm(TimePoint now, const Place& place, Job& job, const Bytes& found);
    [[nodiscard]] Duration lifeOf(const Job& job) const;
    void retry(TimePoint now, Job& job);
    void rest(TimePoint now, Job& job, Duration pause);
    void wait(Job& job, Step step, TimePoint until);

    Fetcher& fetcher_;
    Mesh& mesh_;
    MainlineStore& mainline_;
    Random& random_;
    const Calendar& calendar_;
    PublisherHost& host_;
    std::map<Place, Job> jobs_;
    std::uint64_t serial_ = 0;
    TimePoint deadline_ = kNever;
    TimePoint mayRepeatAt_{};
    Duration repeatPause_{};
    bool wasMainlineReady_ = false;
    TokenBucket edits_{{2 * kMaxInMainline, 3min}};
    /// For the apex, the claim and revocations, so that other edits never hold them up.
    TokenBucket urgentEdits_{{kMaxInMainline, 3min}};
    /// For all but the apex and the claim, so that the cost does not grow with the labels.
    TokenBucket renewals_{{kMaxInMainline, 20min}};
};

}  // namespace sotto

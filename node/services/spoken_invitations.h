#pragma once

#include "api/event_sink.h"
#include "identity/contacts/directory.h"

namespace sotto {

/// Leaves invitations in the Mainline DHT, named and sealed by a few words, and fetches others'.
class SpokenInvitations {
public:
    static constexpr WallTime kLife = 24h;
    /// One more ends the work on the oldest.
    static constexpr std::size_t kMaxAtOnce = 8;

    struct Surroundings {
        Mainline* mainline;  ///< null for a node that hides
        const Directory& directory;
        DirectoryHost& host;
        Random& random;
        EventSink& events;
    };
    explicit SpokenInvitations(const Surroundings& around) : around_(around) {}

    /// Ends in an InvitationLeft. It is stored again each hour while the node runs.
    void leave(TimePoint now, ContactUri link);
    /// Ends in an InvitationFetched. The words are as spoken::readInvitation() returns them.
    void fetch(TimePoint now, const std::string& words);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const;

private:
    struct Errand {
        std::string words;
        Bytes content{};  ///< empty if it is to be fetched
        WallTime expiry{};
        InvitationToken token{};  ///< of the identity that has left it
        TimePoint giveUpAt{};
        TimePoint dueAt = kNever;
        bool isReported = false;
        bool isOver = false;
        unsigned tries = 0;
        std::optional<Secret<64>> keys{};  ///< the item's seed, and the key of its box
        std::unique_ptr<MutableItem> item{};
    };

    void begin(TimePoint now, Errand errand);
    void attempt(TimePoint now, Errand& errand);
    void judge(TimePoint now, Errand& errand);
    void end(Errand& errand, const Result<std::string>& link);
    [[nodiscard]] Result<std::string> open(const Errand& errand, Bytes value) const;

    Surroundings around_;
    std::list<std::shared_ptr<Errand>> errands_;
};

}  // namespace sotto

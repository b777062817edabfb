#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>

#include "net/mainline/krpc.h"
#include "net/nat/context.h"

namespace sotto {

/// A read-only client (BEP 43) of the Mainline DHT over IPv4: it asks, and answers nobody. No node
/// gets more than two questions in a second; further ones wait.
class Mainline {
public:
    static constexpr std::size_t kMaxEntries = 16;
    static constexpr std::size_t kMaxQuestions = 2048;
    static constexpr std::size_t kMaxKnown = 128;
    static constexpr Duration kTimeout = 3s;
    /// After so long without an answer, the DHT counts as out of reach.
    static constexpr Duration kSilence = 8s;

    /// Its callbacks come later, and only while `owner` lives.
    struct Question {
        Address to;
        std::string_view method;
        bencode::Entries arguments;
        std::weak_ptr<void> owner;
        /// Gets the answer's fields, which are empty if none came or it was an error.
        std::function<void(TimePoint, const bencode::View&)> answered;
        /// The answer is taking far longer than most, so the node is probably gone.
        std::function<void(TimePoint)> overdue{};
        bool isUrgent = false;
    };

    explicit Mainline(ReachContext& context) : context_(context) {}

    /// Without the user's consent nothing is sent, and open questions fail.
    void setAllowed(bool allowed);
    [[nodiscard]] bool isAllowed() const { return isAllowed_; }
    /// While voice flows, only a few questions a second leave, unless they are urgent.
    void setSparing(bool sparing);

    void setEntries(std::span<const Address> entries);
    [[nodiscard]] const std::vector<Address>& entries() const { return entries_; }
    /// Nodes that have answered, in this run or an earlier one.
    [[nodiscard]] std::vector<krpc::Node> known() const;
    void remember(const krpc::Node& node);
    /// Whether there is anyone to begin a search with.
    [[nodiscard]] bool canEnter() const;
    /// Whether a node that others name may be asked.
    [[nodiscard]] bool mayAsk(const Address& address) const;
    [[nodiscard]] bool isSilent() const { return isSilent_; }
    /// Whether a question to that node would leave at once.
    [[nodiscard]] bool isFree(TimePoint now, const Address& node) const;

    /// The questions that wait for their turn.
    [[nodiscard]] std::size_t backlog() const { return waiting_.size(); }

    /// False if there is no room.
    bool ask(TimePoint now, Question question);
    /// False unless it answers a question of ours.
    bool receive(TimePoint now, const Address& from, ByteView datagram);

    void advance(TimePoint now);
    [[nodiscard]] TimePoint nextDeadline() const { return deadline_; }

private:
    struct Pending {
        Question question;
        TimePoint sentAt;
        TimePoint overdueAt;
    };
    struct Known {
        krpc::Node node;
        unsigned misses = 0;
    };

    [[nodiscard]] TimePoint freeAt(const Address& node) const;
    [[nodiscard]] TimePoint leavesAt(const Question& question) const;
    void send(TimePoint now, Question question);
    void miss(const Pending& pending);
    /// A search often ends on dead nodes, so quiet is silence only if the living keep it too.
    void probe(TimePoint now);

    ReachContext& context_;
    krpc::NodeId id_;
    bool isAllowed_ = false;
    bool isSparing_ = false;
    std::vector<Address> entries_;
    /// By the first bits of their ids, so that they spread over the whole space.
    std::map<unsigned, Known> known_;

    std::list<Question> waiting_;  ///< the urgent ones first
    std::map<std::string, Pending> pending_;
    std::map<Address, std::array<TimePoint, 2>> freeAt_;  ///< for each of a node's two turns
    TimePoint spareAt_{};
    TimePoint deadline_ = kNever;

    Duration usualRoundTrip_ = 200ms;
    TimePoint heardAt_{};
    std::array<Address, 3> lastHeard_;
    std::shared_ptr<void> alive_ = std::make_shared<bool>();
    TimePoint probeAt_ = kNever;
    TimePoint silentAt_ = kNever;
    bool isSilent_ = false;
};

}  // namespace sotto

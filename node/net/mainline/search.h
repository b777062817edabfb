#pragma once

#include <set>

#include "net/mainline/mainline.h"

namespace sotto {

/// Finds the nodes nearest to a target that would store an item.
///
/// Most nodes that others name are gone or store nothing, and all those near the target name the
/// same eight. So once it is there, the search sweeps outwards: it divides the space around the
/// target into cells of a few nodes each, and asks who lives in each.
class Search {
public:
    static constexpr unsigned kMaxQuestions = 320;

    enum class Pace : std::uint8_t {
        Calm,
        Quick,   ///< somebody waits for it
        Urgent,  ///< and it goes first, even while voice flows
    };
    struct Plan {
        std::size_t width = 0;  ///< how many holders it looks for
        Pace pace = Pace::Calm;
    };
    struct Holder {
        krpc::Node node;
        std::string token;
    };
    /// None of these may destroy the search.
    struct Listener {
        std::function<void(const bencode::View& fields)> answered;
        /// May also come after the end, for a node that was slow.
        std::function<void(TimePoint, const Holder&)> found;
        std::function<void(TimePoint)> ended;
    };

    /// It begins with `start`, and the nodes that `mainline` knows.
    Search(Mainline& mainline, const krpc::NodeId& target, std::span<const krpc::Node> start,
           Listener listener);
    Search(const Search&) = delete;
    Search& operator=(const Search&) = delete;

    /// Begins, or goes on to do at least that much.
    void run(TimePoint now, const Plan& plan);
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }

private:
    enum class State : std::uint8_t { New, Asked, Overdue, Answered, Failed };
    struct Candidate {
        krpc::Node node;
        std::uint64_t distance = 0;  ///< its first 64 bits
        State state = State::New;
        std::string token{};  ///< empty unless it would store
        bool isReported = false;
        bool hasSwept = false;
    };
    /// What one step has counted so far, from the target outwards.
    struct Tally {
        double expected = 0;
        std::size_t holders = 0;
        bool isWaiting = false;
    };

    void consider(const krpc::Node& node);
    void considerNamed(const Address& by, const bencode::View& fields);
    void rank(Candidate candidate);
    [[nodiscard]] Candidate* at(const Address& address);
    /// Nothing until the search has come near the target.
    [[nodiscard]] std::optional<std::uint64_t> cellSize() const;
    [[nodiscard]] bool mayAsk() const;

    void step(TimePoint now);
    void approach(TimePoint now, Tally& tally);
    void gather(TimePoint now, std::uint64_t cell, Tally& tally);
    void count(TimePoint now, Candidate& candidate, Tally& tally);
    void sweep(TimePoint now, std::uint64_t offset, Tally& tally);
    void ask(TimePoint now, Candidate& candidate);
    void onAnswer(const Address& from, const bencode::View& fields);
    /// Asks for the nodes near `place`. The search waits for it while `awaited_` holds `key`.
    bool findNodes(TimePoint now, const Address& to, const krpc::NodeId& place, std::uint64_t key);

    Mainline& mainline_;
    const krpc::NodeId target_;
    Listener listener_;
    Plan plan_;
    std::shared_ptr<void> alive_ = std::make_shared<char>();

    std::vector<Candidate> candidates_;  ///< the nearest first
    std::set<std::uint64_t> swept_;      ///< cells, by their distance from the target
    std::set<std::uint64_t> awaited_;    ///< those of them whose answer is due
    unsigned questions_ = 0;
    unsigned open_ = 0;
    bool hasAskedEntries_ = false;
    bool hasEnded_ = false;
};

}  // namespace sotto

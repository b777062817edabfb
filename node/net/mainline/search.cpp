#include "net/mainline/search.h"

#include <bit>
#include <utility>

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::size_t kMaxCandidates = 384;
constexpr std::size_t kNamedInAnAnswer = 8;
/// A node that answers and stays among so few of the nearest knows of no better place.
constexpr std::size_t kNearest = 4;
constexpr std::uint64_t kMaxCells = 48;
/// The share of named nodes that are reckoned to answer and store, and the nodes in a cell.
constexpr double kYield = 0.3;
constexpr double kNodesInACell = 5;
/// With fewer holders, even overdue answers are waited for.
constexpr std::size_t kFewHolders = 3;
/// While nobody answers, one search tries no more nodes.
constexpr unsigned kQuestionsInSilence = 12;

std::uint64_t distanceOf(const krpc::NodeId& one, const krpc::NodeId& other) {
    return Reader(one.bytes).u64() ^ Reader(other.bytes).u64();
}

}  // namespace

Search::Search(Mainline& mainline, const krpc::NodeId& target, std::span<const krpc::Node> start,
               Listener listener)
    : mainline_(mainline), target_(target), listener_(std::move(listener)) {
    for (const krpc::Node& node : start) consider(node);
    for (const krpc::Node& node : mainline_.known()) consider(node);
}

void Search::run(TimePoint now, const Plan& plan) {
    plan_ = {std::max(plan_.width, plan.width), std::max(plan_.pace, plan.pace)};
    hasEnded_ = false;
    step(now);
}

void Search::consider(const krpc::Node& node) {
    if (!mainline_.mayAsk(node.address)) return;
    const auto same = std::ranges::find_if(candidates_, [&](const Candidate& each) {
        // One vote for each public IP address, however many ports it has.
        return each.node.address.hasSameIp(node.address) &&
               (node.address.isPublic() || each.node.address == node.address);
    });
    if (same != candidates_.end()) {
        // Either id may be one that the node has given up, and only asking it tells.
        if (same->state != State::New || !krpc::isCloser(target_, node.id, same->node.id)) return;
        candidates_.erase(same);
    }
    rank({node});
}

void Search::considerNamed(const Address& by, const bencode::View& fields) {
    for (const krpc::Node& node : krpc::readNodes(fields["nodes"].string())) {
        if (node.address.isPublic() || !by.isPublic()) consider(node);
    }
}

void Search::rank(Candidate candidate) {
    candidate.distance = distanceOf(target_, candidate.node.id);
    const auto place =
        std::ranges::upper_bound(candidates_, candidate.distance, {}, &Candidate::distance);
    candidates_.insert(place, std::move(candidate));
    if (candidates_.size() > kMaxCandidates) candidates_.pop_back();
}

Search::Candidate* Search::at(const Address& address) {
    const auto found = std::ranges::find_if(
        candidates_, [&](const Candidate& each) { return each.node.address == address; });
    return found == candidates_.end() ? nullptr : &*found;
}

std::optional<std::uint64_t> Search::cellSize() const {
    std::size_t nearer = 0;
    for (const Candidate& each : candidates_) {
        if (each.state == State::Answered) break;
        if (each.state <= State::Asked && ++nearer == kNearest) return std::nullopt;
        if (&each == &candidates_.back()) return std::nullopt;
    }
    if (candidates_.empty()) return std::nullopt;
    if (candidates_.size() < kNamedInAnAnswer) return UINT64_MAX;
    return std::bit_floor(candidates_[kNamedInAnAnswer - 1].distance | 1U);
}

bool Search::mayAsk() const {
    const auto due = std::ranges::count(candidates_, State::Asked, &Candidate::state);
    return due + std::ssize(awaited_) < (plan_.pace == Pace::Calm ? 6 : 24) &&
           questions_ < (mainline_.isSilent() ? kQuestionsInSilence : kMaxQuestions);
}

void Search::step(TimePoint now) {
    Tally tally;
    if (const auto cell = cellSize()) {
        gather(now, *cell, tally);
    } else {
        approach(now, tally);
    }
    const bool hopes = tally.holders < std::min(plan_.width, kFewHolders) && open_ > 0;
    if (!tally.isWaiting && !hopes && !std::exchange(hasEnded_, true)) listener_.ended(now);
}

void Search::approach(TimePoint now, Tally& tally) {
    const std::size_t atOnce = plan_.pace == Pace::Calm ? kNearest : kNamedInAnAnswer;
    std::size_t nearer = 0;
    for (Candidate& each : candidates_) {
        if (each.state == State::New && !hasEnded_ && mayAsk()) ask(now, each);
        if (each.state == State::Asked && ++nearer == atOnce) break;
    }
    const auto has = [&](State state) {
        return std::ranges::count(candidates_, state, &Candidate::state) > 0;
    };
    const bool isStuck = !has(State::Answered) && (nearer < atOnce || has(State::Overdue));
    if (isStuck && !std::exchange(hasAskedEntries_, true)) {
        for (const Address& entry : mainline_.entries()) findNodes(now, entry, target_, questions_);
    }
    tally.isWaiting = has(State::Asked) || !awaited_.empty();
}

void Search::gather(TimePoint now, std::uint64_t cell, Tally& tally) {
    const auto wantsMore = [&] { return tally.expected < static_cast<double>(plan_.width); };
    auto next = candidates_.begin();
    for (std::uint64_t index = 0; index < kMaxCells && index <= UINT64_MAX / cell; ++index) {
        if (index > 0 && wantsMore()) sweep(now, index * cell, tally);
        for (; next != candidates_.end() && next->distance / cell == index; ++next) {
            if (tally.holders < plan_.width && (wantsMore() || next->state == State::Answered))
                count(now, *next, tally);
        }
    }
}

void Search::count(TimePoint now, Candidate& candidate, Tally& tally) {
    if (candidate.state == State::New && !hasEnded_ && mayAsk()) ask(now, candidate);
    if (candidate.state <= State::Asked) tally.expected += kYield;
    const bool isHeldUp = candidate.state == State::New && !hasEnded_ && open_ > 0;
    tally.isWaiting = tally.isWaiting || candidate.state == State::Asked || isHeldUp;
    if (candidate.token.empty()) return;
    // One that was met on the way may lie far out, so it counts only if it is still wanted.
    if (tally.expected >= static_cast<double>(plan_.width) && !candidate.isReported) return;
    ++tally.holders;
    ++tally.expected;
    if (!std::exchange(candidate.isReported, true))
        listener_.found(now, {candidate.node, candidate.token});
}

void Search::sweep(TimePoint now, std::uint64_t offset, Tally& tally) {
    if (!swept_.contains(offset) && !hasEnded_) {
        // A node answers one such question, so that a put need not wait for its turn.
        const auto unfitness = [&](const Candidate& each) {
            if (each.state != State::Answered || each.hasSwept) return UINT64_MAX;
            return (each.distance ^ offset) / (each.token.empty() ? 4 : 2);
        };
        Candidate& best = *std::ranges::min_element(candidates_, {}, unfitness);
        const bool isDue = std::ranges::count(candidates_, State::Asked, &Candidate::state) > 0;
        const bool isNear = unfitness(best) <= offset / (isDue ? 2 : 1);
        if (!isNear && !isDue && awaited_.empty()) return;
        krpc::NodeId place = target_;
        Writer(place.bytes).u64(Reader(target_.bytes).u64() ^ offset);
        if (isNear && mayAsk() && findNodes(now, best.node.address, place, offset)) {
            best.hasSwept = true;
            swept_.insert(offset);
        }
        if (open_ == 0) return;
    } else if (!awaited_.contains(offset)) {
        return;
    }
    tally.expected += kNodesInACell * kYield;
    tally.isWaiting = true;
}

void Search::ask(TimePoint now, Candidate& candidate) {
    const Address to = candidate.node.address;
    const auto answered = [this, to](TimePoint then, const bencode::View& fields) {
        --open_;
        onAnswer(to, fields);
        step(then);
    };
    const auto overdue = [this, to](TimePoint then) {
        if (Candidate* late = at(to)) late->state = State::Overdue;
        step(then);
    };
    ++questions_;
    const bool isAsked = mainline_.ask(now, {to,
                                             "get",
                                             {{"target", bencode::string(target_.bytes)}},
                                             alive_,
                                             answered,
                                             overdue,
                                             plan_.pace == Pace::Urgent});
    open_ += isAsked ? 1 : 0;
    candidate.state = isAsked ? State::Asked : State::Failed;
}

void Search::onAnswer(const Address& from, const bencode::View& fields) {
    listener_.answered(fields);
    Candidate* candidate = at(from);
    if (candidate == nullptr) return;
    candidate->state = fields ? State::Answered : State::Failed;
    const auto id = krpc::NodeId::from(fields["id"].string());
    const ByteView token = fields["token"].string();
    if (id && krpc::mayHaveId({*id, from}) && token.size() <= krpc::kMaxTokenBytes) {
        // Under its own id, whatever others called it, so that all who search rank it alike.
        candidates_.erase(candidates_.begin() + (candidate - candidates_.data()));
        rank({{*id, from}, 0, State::Answered, std::string(asText(token))});
    }
    considerNamed(from, fields);
}

bool Search::findNodes(TimePoint now, const Address& to, const krpc::NodeId& place,
                       std::uint64_t key) {
    const auto answered = [this, to, key](TimePoint then, const bencode::View& fields) {
        --open_;
        awaited_.erase(key);
        // An entry host may be an ordinary node as well, and in a small swarm that matters.
        if (const auto id = krpc::NodeId::from(fields["id"].string())) consider({*id, to});
        considerNamed(to, fields);
        step(then);
    };
    const auto overdue = [this, key](TimePoint then) {
        // Another node may be asked in its place.
        awaited_.erase(key);
        swept_.erase(key);
        step(then);
    };
    ++questions_;
    if (!mainline_.ask(now, {to,
                             "find_node",
                             {{"target", bencode::string(place.bytes)}},
                             alive_,
                             answered,
                             overdue,
                             plan_.pace == Pace::Urgent}))
        return false;
    ++open_;
    awaited_.insert(key);
    return true;
}

}  // namespace sotto

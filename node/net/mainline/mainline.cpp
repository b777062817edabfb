#include "net/mainline/mainline.h"

#include <utility>

namespace sotto {
namespace {

/// A second, and what the network's jitter may take from it.
constexpr Duration kTurn = 1100ms;
constexpr Duration kSparingPause = 250ms;
constexpr double kOverdueFactor = 2;
constexpr Duration kSoonestOverdue = 300ms;
constexpr Duration kLatestOverdue = 2s;
constexpr int kRoundTripsAveraged = 32;
constexpr unsigned kMissesUntilForgotten = 2;

}  // namespace

void Mainline::setAllowed(bool allowed) {
    if (std::exchange(isAllowed_, allowed) == allowed) return;
    isSilent_ = false;
    silentAt_ = probeAt_ = kNever;
    if (allowed || !waiting_.empty()) deadline_ = {};
}

void Mainline::setSparing(bool sparing) {
    if (std::exchange(isSparing_, sparing) != sparing && !waiting_.empty()) deadline_ = {};
}

void Mainline::setEntries(std::span<const Address> entries) {
    entries_.clear();
    for (const Address& entry : entries) {
        if (!entry.isV6() && entries_.size() < kMaxEntries) entries_.push_back(entry);
    }
}

std::vector<krpc::Node> Mainline::known() const {
    std::vector<krpc::Node> nodes;
    nodes.reserve(known_.size());
    for (const auto& [prefix, each] : known_) nodes.push_back(each.node);
    return nodes;
}

void Mainline::remember(const krpc::Node& node) {
    std::erase_if(known_,
                  [&](const auto& each) { return each.second.node.address == node.address; });
    const auto [place, isNew] =
        known_.try_emplace(node.id.bytes.front() * unsigned{kMaxKnown} / 256, Known{node});
    // A node that has chosen its id freely will do as a way in, but it displaces none.
    if (!isNew && krpc::mayHaveId(node)) place->second = {node};
}

bool Mainline::canEnter() const {
    const auto isUsable = [this](const auto& each) { return mayAsk(each.second.node.address); };
    return isAllowed_ && (!entries_.empty() || std::ranges::any_of(known_, isUsable));
}

bool Mainline::mayAsk(const Address& address) const {
    if (address.port() == 0 || address.isUnspecified()) return false;
    // A stranger's private address would mean some device of ours, unless the swarm is private too.
    return address.isPublic() || std::ranges::any_of(entries_, [&](const Address& entry) {
               return !entry.isPublic() && entry.isLoopback() == address.isLoopback();
           });
}

TimePoint Mainline::freeAt(const Address& node) const {
    const auto found = freeAt_.find(node);
    return found == freeAt_.end() ? TimePoint{} : found->second.front();
}

bool Mainline::isFree(TimePoint now, const Address& node) const {
    return now >= freeAt(node);
}

TimePoint Mainline::leavesAt(const Question& question) const {
    return std::max(freeAt(question.to), isSparing_ && !question.isUrgent ? spareAt_ : TimePoint{});
}

bool Mainline::ask(TimePoint now, Question question) {
    const std::size_t room = question.isUrgent ? kMaxQuestions : kMaxQuestions / 2;
    if (!isAllowed_ || waiting_.size() + pending_.size() >= room) return false;
    deadline_ = std::min(deadline_, std::max(now, leavesAt(question)));
    const auto place = question.isUrgent ? std::ranges::find(waiting_, false, &Question::isUrgent)
                                         : waiting_.end();
    waiting_.insert(place, std::move(question));
    return true;
}

void Mainline::send(TimePoint now, Question question) {
    const auto outside = context_.own.publicV4();
    if (id_ == krpc::NodeId() || (outside && !krpc::mayHaveId({id_, *outside})))
        id_ = krpc::idFor(outside.value_or(Address()), context_.random);
    std::array<std::uint8_t, 4> transaction{};
    while (transaction == decltype(transaction){} ||
           pending_.contains(std::string(asText(transaction))))
        context_.random.fill(transaction);

    bencode::Entries arguments = std::move(question.arguments);
    arguments["id"] = bencode::string(id_.bytes);
    const std::string datagram = bencode::dictionary({{"a", bencode::dictionary(arguments)},
                                                      {"q", bencode::string(question.method)},
                                                      {"ro", bencode::integer(1)},
                                                      {"t", bencode::string(transaction)},
                                                      {"y", bencode::string("q")}});
    ++context_.counters.rendezvousQueries;
    context_.send(now, question.to, Packet(asBytes(datagram)));

    auto& turns = freeAt_[question.to];
    turns = {turns.back(), now + kTurn};
    spareAt_ = now + kSparingPause;
    if (silentAt_ == kNever) probeAt_ = now + kSilence / 2;
    silentAt_ = std::min(silentAt_, now + kSilence);
    const Duration patience =
        std::clamp(scaled(usualRoundTrip_, kOverdueFactor), kSoonestOverdue, kLatestOverdue);
    pending_.emplace(asText(transaction), Pending{std::move(question), now, now + patience});
}

bool Mainline::receive(TimePoint now, const Address& from, ByteView datagram) {
    const auto message = bencode::View::parse(datagram);
    const auto found = pending_.find(std::string(asText(message["t"].string())));
    if (found == pending_.end() || found->second.question.to != from ||
        asText(message["y"].string()) == "q")
        return false;
    const Pending pending = std::move(pending_.extract(found).mapped());
    ++context_.counters.rendezvousAnswers;
    usualRoundTrip_ += (now - pending.sentAt - usualRoundTrip_) / kRoundTripsAveraged;
    heardAt_ = now;
    silentAt_ = probeAt_ = kNever;
    if (std::ranges::find(lastHeard_, from) == lastHeard_.end()) {
        std::shift_left(lastHeard_.begin(), lastHeard_.end(), 1);
        lastHeard_.back() = from;
    }
    isSilent_ = false;

    const bencode::View fields = message["r"];
    const auto id = krpc::NodeId::from(fields["id"].string());
    // Entry hosts tend to store nothing.
    if (id && fields["token"]) remember({*id, from});
    if (const auto seen = Address::unpack(message["ip"].string()))
        context_.own.saw(from, {*seen, AddressSource::Rendezvous});
    if (const auto owner = pending.question.owner.lock())
        pending.question.answered(now, id ? fields : bencode::View());
    return true;
}

void Mainline::miss(const Pending& pending) {
    // While nobody answers, the fault may be ours.
    if (heardAt_ <= pending.sentAt) return;
    for (auto& [prefix, each] : known_)
        each.misses += each.node.address == pending.question.to ? 1 : 0;
    std::erase_if(known_,
                  [](const auto& each) { return each.second.misses >= kMissesUntilForgotten; });
}

void Mainline::probe(TimePoint now) {
    probeAt_ = kNever;
    for (const Address& node : lastHeard_) {
        if (node.port() != 0) ask(now, {node, "ping", {}, alive_, [](auto&&...) {}, {}, true});
    }
}

void Mainline::advance(TimePoint now) {
    if (now < deadline_) return;
    std::list<Question> failed;
    if (!isAllowed_) failed.swap(waiting_);
    for (auto entry = pending_.begin(); entry != pending_.end();) {
        Pending& pending = (entry++)->second;
        if (now >= pending.sentAt + kTimeout) {
            miss(pending);
            failed.push_back(std::move(pending.question));
            pending_.erase(std::prev(entry));
        } else if (now >= pending.overdueAt) {
            pending.overdueAt = kNever;
            const auto owner = pending.question.owner.lock();
            if (owner && pending.question.overdue) pending.question.overdue(now);
        }
    }
    for (const Question& question : failed) {
        if (const auto owner = question.owner.lock()) question.answered(now, {});
    }

    if (isAllowed_ && !canEnter()) silentAt_ = std::min(silentAt_, now + kSilence);
    if (now >= probeAt_) probe(now);
    isSilent_ = now >= silentAt_;
    deadline_ = isSilent_ ? kNever : std::min(silentAt_, probeAt_);
    std::erase_if(freeAt_, [&](const auto& each) { return now >= each.second.back(); });
    for (auto question = waiting_.begin(); question != waiting_.end();) {
        const bool isWanted = !question->owner.expired();
        if (isWanted && now < leavesAt(*question)) {
            deadline_ = std::min(deadline_, leavesAt(*question++));
            continue;
        }
        if (isWanted) send(now, std::move(*question));
        question = waiting_.erase(question);
    }
    for (const auto& [transaction, pending] : pending_)
        deadline_ = std::min({deadline_, pending.overdueAt, pending.sentAt + kTimeout});
}

}  // namespace sotto

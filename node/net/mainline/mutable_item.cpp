#include "net/mainline/mutable_item.h"

#include <limits>

#include "base/wire.h"

namespace sotto {
namespace {

constexpr std::ptrdiff_t kQueriesAtOnce = 4;
constexpr unsigned kMaxQueries = 96;
constexpr std::size_t kMaxConsidered = 128;
/// A node that takes longer holds nothing up, though its answer still counts.
constexpr Duration kSlowNode = 600ms;
/// A writer reaches kReplicas nodes, and surely these nearest few.
constexpr std::size_t kWatchedHolders = 4;
constexpr std::size_t kMaxTokenBytes = 64;
constexpr Duration kGentlePause = 500ms;
constexpr Duration kShortestRetry = 1s;
constexpr Duration kLongestRetry = 2min;

}  // namespace

MutableItem::MutableItem(ReachContext& context, Mainline& mainline, const Hash& seed)
    : context_(context), mainline_(mainline), seed_(seed), secret_(context.secret) {
    turnKey();
}

bool MutableItem::turnKey() {
    // Each item has a midnight of its own, so that a device's items do not all change together.
    const std::chrono::seconds offset(Reader(seed_.bytes).u32() % (24h / 1s));
    const std::int64_t day = (context_.calendar.wallTime() + offset) / 24h;
    if (std::exchange(day_, day) == day) return false;
    std::array<std::uint8_t, 8> number{};
    Writer(number).u64(static_cast<std::uint64_t>(day));
    secret_ = PeerSecret::fromSeed(hash({asBytes("Sotto slot"), number}, seed_.bytes).bytes);
    target_ = krpc::targetOf(secret_.publicKey());
    alive_ = std::make_shared<char>();
    search_.clear();
    holders_.clear();
    latest_.reset();
    storing_ = 0;
    stored_ = false;
    return true;
}

void MutableItem::search(TimePoint now) {
    gentleUntil_.reset();
    begin(now);
}

void MutableItem::searchGently(TimePoint now) {
    if (!isSearching()) gentleUntil_ = now;
    begin(now);
}

void MutableItem::begin(TimePoint now) {
    turnKey();
    if (isSearching()) return;
    alive_ = std::make_shared<char>();
    storing_ = queries_ = 0;
    hasAskedEntries_ = false;
    for (const krpc::Node& node : holders_) consider(node);
    const auto known = mainline_.knownNear(target_);
    for (const krpc::Node& node : std::span(known).first(std::min(known.size(), kReplicas)))
        consider(node);
    step(now);
}

void MutableItem::write(TimePoint now, Composer composer) {
    composer_ = std::move(composer);
    search(now);
}

void MutableItem::overwrite(TimePoint now, const Bytes& value) {
    if (turnKey() || holders_.empty()) return write(now, [value](ByteView) { return value; });
    // A token is good only for the address that was given it.
    const auto item = std::make_shared<std::optional<bencode::Entries>>();
    for (const krpc::Node& holder : holders_) {
        const auto store = [=, this, to = holder.address](TimePoint then,
                                                          const bencode::View& fields) {
            const ByteView token = fields["token"].string();
            if (token.empty() || token.size() > kMaxTokenBytes) return;
            read(fields);
            if (!*item) *item = signedAsNext(value);
            if (*item) put(then, to, **item, asText(token));
        };
        mainline_.ask(now, holder.address, "get", {{"target", bencode::string(target_.bytes)}},
                      alive_, store);
    }
}

void MutableItem::poll(TimePoint now) {
    if (turnKey() || holders_.empty()) {
        if (now >= mayRetryAt_) search(now);
        return;
    }
    bencode::Entries arguments{{"target", bencode::string(target_.bytes)}};
    if (latest_) arguments["seq"] = bencode::integer(latest_->sequence);
    const Address holder =
        holders_[glances_++ % std::min(holders_.size(), kWatchedHolders)].address;
    mainline_.ask(now, holder, "get", std::move(arguments), alive_,
                  [this, holder](TimePoint then, const bencode::View& fields) {
                      if (fields) return read(fields);
                      std::erase_if(holders_,
                                    [&](const krpc::Node& each) { return each.address == holder; });
                      if (holders_.size() < kWatchedHolders) search(then);
                  });
}

void MutableItem::consider(const krpc::Node& node) {
    const auto isSame = [&](const Asked& each) {
        // One vote for each public IP address, however many ports it has.
        return !each.isEntry && (node.address.isPublic() ? each.node.address.hasSameIp(node.address)
                                                         : each.node.address == node.address);
    };
    if (!mainline_.mayAsk(node.address)) return;
    if (const auto same = std::ranges::find_if(search_, isSame); same != search_.end()) {
        // Either id may be one that the node has given up, and only asking it tells.
        if (same->state != Asked::State::New || !krpc::isCloser(target_, node.id, same->node.id))
            return;
        search_.erase(same);
    }
    rank({node});
}

void MutableItem::rank(Asked asked) {
    const auto place = std::ranges::find_if(search_, [&](const Asked& each) {
        return each.isEntry || krpc::isCloser(target_, asked.node.id, each.node.id);
    });
    search_.insert(place, std::move(asked));
    if (search_.size() > kMaxConsidered) search_.pop_back();
}

void MutableItem::step(TimePoint now) {
    using State = Asked::State;
    const auto isAwaited = [&](const Asked& each) {
        return each.state == State::Waiting && now < each.askedAt + kSlowNode;
    };
    const auto mayHold = [&](const Asked& each) {
        return !each.isEntry &&
               (each.state == State::New || isAwaited(each) || !each.token.empty());
    };
    if (std::ranges::count_if(search_, mayHold) < kQueriesAtOnce &&
        !std::exchange(hasAskedEntries_, true)) {
        for (const Address& entry : mainline_.entries()) {
            ask(now, search_.emplace_back(Asked{{{}, entry}, true}));
        }
    }

    auto awaited = std::ranges::count_if(
        search_, [&](const Asked& each) { return !each.isEntry && isAwaited(each); });
    std::size_t nearest = 0;
    bool isSettled = true;
    for (Asked& each : search_) {
        if (!mayHold(each) || nearest++ >= kReplicas) continue;
        if (each.state == State::New && awaited < kQueriesAtOnce && queries_ < kMaxQueries &&
            now >= gentleUntil_.value_or(now)) {
            if (gentleUntil_) gentleUntil_ = now + kGentlePause;
            ask(now, each);
            ++awaited;
        }
        isSettled =
            isSettled && !isAwaited(each) && (each.state != State::New || queries_ >= kMaxQueries);
    }
    // With too few to choose from, even the slow ones are waited for.
    const bool hopes = nearest < kWatchedHolders &&
                       std::ranges::find(search_, State::Waiting, &Asked::state) != search_.end();
    if (isSettled && !hopes) return finish(now);
    stepAt_ = now + kSlowNode / 4;
}

void MutableItem::ask(TimePoint now, Asked& asked) {
    ++queries_;
    asked.askedAt = now;
    const Address to = asked.node.address;
    const bool sent = mainline_.ask(
        now, to, asked.isEntry ? "find_node" : "get", {{"target", bencode::string(target_.bytes)}},
        alive_,
        [this, to](TimePoint then, const bencode::View& fields) { onAnswer(then, to, fields); });
    asked.state = sent ? Asked::State::Waiting : Asked::State::Failed;
}

void MutableItem::onAnswer(TimePoint now, const Address& from, const bencode::View& fields) {
    read(fields);
    const auto asked = std::ranges::find_if(search_, [&](const Asked& each) {
        return each.node.address == from && each.state == Asked::State::Waiting;
    });
    if (asked == search_.end()) return;
    asked->state = fields ? Asked::State::Answered : Asked::State::Failed;
    const auto id = krpc::NodeId::from(fields["id"].string());
    const ByteView token = fields["token"].string();
    if (id && asked->isEntry) {
        // An entry host may be an ordinary node as well, and in a small swarm that matters.
        consider({*id, from});
    } else if (id && krpc::mayHaveId({*id, from}) && token.size() <= kMaxTokenBytes) {
        // Under its own id, whatever others called it, so that all who search rank it alike.
        search_.erase(asked);
        rank({{*id, from}, false, Asked::State::Answered, now, std::string(asText(token))});
    }
    for (const krpc::Node& node : krpc::readNodes(fields["nodes"].string())) consider(node);
    step(now);
}

void MutableItem::read(const bencode::View& fields) {
    const auto sequence = fields["seq"].integer();
    if (!sequence || (latest_ && *sequence <= latest_->sequence)) return;
    if (auto item = krpc::readItem(fields, secret_.publicKey())) {
        latest_ = std::move(item);
        hasNews_ = true;
    }
}

void MutableItem::finish(TimePoint now) {
    stepAt_ = kNever;
    std::vector<Asked> nearest = std::exchange(search_, {});
    std::erase_if(nearest, [](const Asked& each) { return each.token.empty(); });
    nearest.resize(std::min(nearest.size(), kReplicas));
    holders_.clear();
    for (const Asked& each : nearest) holders_.push_back(each.node);
    retryPause_ =
        holders_.empty() ? std::clamp(2 * retryPause_, kShortestRetry, kLongestRetry) : 0s;
    mayRetryAt_ = now + retryPause_;

    const Composer composer = std::exchange(composer_, nullptr);
    if (!composer) return;
    stored_ = false;
    const auto item = signedAsNext(composer(latest_ ? ByteView(latest_->value) : ByteView()));
    if (!item) return;
    for (const Asked& each : nearest) put(now, each.node.address, *item, each.token);
}

std::optional<bencode::Entries> MutableItem::signedAsNext(Bytes value) {
    const std::int64_t last = latest_ ? latest_->sequence : 0;
    if (last == std::numeric_limits<std::int64_t>::max()) return std::nullopt;
    // The date outranks copies that the search has missed.
    const std::int64_t next = std::max<std::int64_t>(last + 1, context_.calendar.wallTime() / 1s);
    return krpc::writeItem(latest_.emplace(krpc::Item{next, std::move(value)}), secret_);
}

void MutableItem::put(TimePoint now, const Address& to, bencode::Entries item,
                      std::string_view token) {
    item["token"] = bencode::string(token);
    const auto onStored = [this](TimePoint, const bencode::View& fields) {
        --storing_;
        stored_ = stored_ || fields;
    };
    if (mainline_.ask(now, to, "put", std::move(item), alive_, onStored)) ++storing_;
}

std::optional<Bytes> MutableItem::takeNews() {
    if (!std::exchange(hasNews_, false) || !latest_) return std::nullopt;
    return latest_->value;
}

void MutableItem::advance(TimePoint now) {
    if (now >= stepAt_) step(now);
}

}  // namespace sotto

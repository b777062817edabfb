#include "net/mainline/mutable_item.h"

#include <utility>

namespace sotto {
namespace {

constexpr unsigned kMissesUntilDropped = 3;
constexpr unsigned kTriesInAPoll = 3;
constexpr std::size_t kFewestHolders = 3;
constexpr std::size_t kReadingBackAtOnce = 2;
/// For so long a search's tokens and findings serve for a write.
constexpr Duration kSearchLasts = 8s;
constexpr Duration kShortestRetry = 1s;
constexpr Duration kLongestRetry = 1min;

}  // namespace

MutableItem::MutableItem(Mainline& mainline, const PeerKey& key,
                         std::function<void(TimePoint)> changed)
    : mainline_(mainline), key_(key), target_(krpc::targetOf(key)), changed_(std::move(changed)) {}

void MutableItem::search(TimePoint now, const Search::Plan& plan) {
    if (!isSearching()) {
        if (storing_ == 0 && written_) writing_.reset();
        std::vector<krpc::Node> start;
        for (Holder& holder : holders_) {
            holder.token.clear();
            start.push_back(holder.node);
        }
        search_ = std::make_unique<Search>(
            mainline_, target_, start,
            Search::Listener{std::bind_front(&MutableItem::read, this),
                             std::bind_front(&MutableItem::onHolder, this),
                             std::bind_front(&MutableItem::onSearchEnded, this)});
        searchedAt_ = now;
    }
    search_->run(now, plan);
}

void MutableItem::onHolder(TimePoint now, const Search::Holder& found) {
    std::erase_if(holders_,
                  [&](const Holder& each) { return each.node.address == found.node.address; });
    const auto place = std::ranges::find_if(holders_, [&](const Holder& each) {
        return krpc::isCloser(target_, found.node.id, each.node.id);
    });
    holders_.insert(place, {found.node, found.token});
    if (holders_.size() > kReplicas) holders_.pop_back();
    put(now, found.node.address, found.token);
}

void MutableItem::onSearchEnded(TimePoint now) {
    // One that did not answer this time has had one more miss.
    for (Holder& holder : holders_) holder.misses += holder.token.empty() ? 1 : 0;
    std::erase_if(holders_, [](const Holder& each) { return each.misses >= kMissesUntilDropped; });
    const bool isFruitless = std::ranges::all_of(holders_, &std::string::empty, &Holder::token);
    if (isFruitless) holders_.clear();
    retryPause_ = holders_.size() < kFewestHolders
                      ? std::clamp(2 * retryPause_, kShortestRetry, kLongestRetry)
                      : 0s;
    mayRetryAt_ = now + retryPause_;
    if (!written_) writing_.reset();
    if (changed_) changed_(now);
}

void MutableItem::poll(TimePoint now, Search::Pace pace) {
    if (!holders_.empty()) return glance(now, pace, kTriesInAPoll);
    if (now >= mayRetryAt_) search(now, {kReadWidth, pace});
}

void MutableItem::glance(TimePoint now, Search::Pace pace, unsigned tries) {
    const std::size_t watched = std::min(holders_.size(), kReadWidth);
    std::optional<Address> chosen;
    for (std::size_t tried = 0; tried < watched && !chosen; ++tried) {
        const Address& next = holders_[glances_++ % watched].node.address;
        if (mainline_.isFree(now, next)) chosen = next;
    }
    if (!chosen) return;
    bencode::Entries arguments{{"target", bencode::string(target_.bytes)}};
    if (latest_) arguments["seq"] = bencode::integer(latest_->sequence);
    const auto answered = [this, pace, from = *chosen](TimePoint then,
                                                       const bencode::View& fields) {
        read(fields);
        const auto holder = std::ranges::find_if(
            holders_, [&](const Holder& each) { return each.node.address == from; });
        if (holder == holders_.end()) return;
        holder->misses = fields ? 0 : holder->misses + 1;
        if (holder->misses < kMissesUntilDropped) return;
        holders_.erase(holder);
        if (holders_.size() <= kFewestHolders && then >= mayRetryAt_)
            search(then, {kReadWidth, pace});
    };
    const auto overdue = [this, pace, tries](TimePoint then) {
        if (tries > 1) glance(then, pace, tries - 1);
    };
    // It is one small packet, and a ring must not wait behind a search.
    mainline_.ask(now, {*chosen, "get", std::move(arguments), alive_, answered, overdue, true});
}

void MutableItem::read(const bencode::View& fields) {
    const auto sequence = fields["seq"].integer();
    if (!sequence || (latest_ && *sequence <= latest_->sequence)) return;
    if (auto item = krpc::readItem(fields, key_)) {
        latest_ = std::move(item);
        hasNews_ = true;
    }
}

std::optional<Bytes> MutableItem::takeNews() {
    if (!std::exchange(hasNews_, false) || !latest_) return std::nullopt;
    return latest_->value;
}

void MutableItem::beginWriting(Writing writing) {
    writing_ = std::make_shared<Writing>(std::move(writing));
    written_.reset();
    storing_ = readingBack_ = 0;
    isStored_ = false;
}

void MutableItem::write(TimePoint now, const Search::Plan& plan, Writing writing) {
    beginWriting(std::move(writing));
    isUrgent_ = plan.pace == Search::Pace::Urgent;
    if (!isSearching() && (holders_.empty() || now > searchedAt_ + kSearchLasts))
        return search(now, plan);
    for (const Holder& holder : holders_) put(now, holder.node.address, holder.token);
    search_->run(now, plan);
}

void MutableItem::overwrite(TimePoint now, Writing writing) {
    if (holders_.empty()) return write(now, {kReadWidth, Search::Pace::Urgent}, std::move(writing));
    beginWriting(std::move(writing));
    isUrgent_ = true;
    // A token is good only for a while, and for the address that was given it.
    for (const Holder& holder : holders_) {
        const Address to = holder.node.address;
        askToStore(now, to, "get", {{"target", bencode::string(target_.bytes)}},
                   [this, to](TimePoint then, const bencode::View& fields) {
                       read(fields);
                       const ByteView token = fields["token"].string();
                       if (token.size() <= krpc::kMaxTokenBytes)
                           put(then, to, std::string(asText(token)));
                   });
    }
}

void MutableItem::askToStore(TimePoint now, const Address& to, std::string_view method,
                             bencode::Entries arguments,
                             const std::function<void(TimePoint, const bencode::View&)>& answered,
                             const std::function<void(TimePoint)>& retry) {
    const auto settle = [this, isOpen = std::make_shared<bool>(true)](TimePoint then) {
        if (std::exchange(*isOpen, false)) --storing_;
        if (changed_) changed_(then);
    };
    const auto onAnswer = [=](TimePoint then, const bencode::View& fields) {
        answered(then, fields);
        settle(then);
    };
    const auto onOverdue = [=, this](TimePoint then) {
        if (retry) retry(then);
        if (isStored_) settle(then);
    };
    if (mainline_.ask(now,
                      {to, method, std::move(arguments), writing_, onAnswer, onOverdue, isUrgent_}))
        ++storing_;
}

void MutableItem::put(TimePoint now, const Address& to, const std::string& token, bool mayRetry) {
    if (!writing_ || token.empty()) return;
    if (!written_) {
        auto item = writing_->compose(latest_);
        written_ = item ? krpc::writeItem(*item, key_, writing_->sign) : bencode::Entries();
        writtenSequence_ = item ? item->sequence : -1;
        if (item) latest_ = std::move(item);
    }
    // Somebody else may have written meanwhile.
    if (!latest_ || latest_->sequence != writtenSequence_) return;
    bencode::Entries arguments = *written_;
    arguments["token"] = bencode::string(token);
    const auto answered = [this, to](TimePoint then, const bencode::View& fields) {
        if (!fields || isStored_) return;
        isStored_ = !writing_->readsBack;
        if (!isStored_ && readingBack_ < kReadingBackAtOnce) readBack(then, to);
    };
    askToStore(now, to, "put", std::move(arguments), answered, [=, this](TimePoint then) {
        if (mayRetry) put(then, to, token, false);
    });
}

void MutableItem::readBack(TimePoint now, const Address& from) {
    ++readingBack_;
    askToStore(now, from, "get", {{"target", bencode::string(target_.bytes)}},
               [this](TimePoint /*then*/, const bencode::View& fields) {
                   --readingBack_;
                   const auto item = krpc::readItem(fields, key_);
                   isStored_ = isStored_ || (item && item->sequence == writtenSequence_);
               });
}

}  // namespace sotto

#include "services/name_service.h"

#include <utility>

namespace sotto {
namespace {

constexpr Duration kPatience = 4s;
/// The rendezvous takes longer, and so does a keeper who has to ask in turn.
constexpr Duration kLongPatience = 18s;

Port portOf(const ZoneKey& zone) {
    return {hash({asBytes("Sotto names")}, zone.bytes).bytes};
}

}  // namespace

NameService::NameService(Overlay& overlay, Reach& reach, Directory& directory)
    : overlay_(overlay), reach_(reach), directory_(directory) {
    directory_.setKeepers(this);
    onProfileChanged();
}

NameService::~NameService() {
    directory_.setKeepers(nullptr);
    overlay_.listen(port_, nullptr);
}

void NameService::onProfileChanged() {
    overlay_.listen(port_, nullptr);
    port_ = portOf(directory_.snapshot().current);
    overlay_.listen(port_, this);
}

bool NameService::ask(TimePoint now, const ZoneKey& keeper, const ZoneKey& zone,
                      const std::string& label, Done done) {
    const Identity& me = directory_.snapshot().me();
    const Contact* contact = me.contact(keeper);
    if (contact == nullptr || !contact->proven || !contact->link.peer ||
        me.blocked.contains(keeper) || exchanges_.size() >= 2 * kMaxExchanges)
        return false;
    const bool isSlow = reach_.usesRendezvous() || keeper != zone;
    Exchange& exchange =
        exchanges_.emplace_back(Exchange{nullptr, now + (isSlow ? kLongPatience : kPatience),
                                         std::move(done), contact->link, tagOf(zone, label)});
    reach_.seek(now, hintsOf(contact->link, me), Reach::Urgency::Waiting);
    open(now, exchange);
    return true;
}

void NameService::open(TimePoint now, Exchange& exchange) {
    const ContactUri& keeper = exchange.keeper;
    exchange.channel = overlay_.open(now, keeper.peer.value_or(PeerKey()), keeper.addresses,
                                     portOf(keeper.zone.value_or(ZoneKey())), *this);
    exchange.channel->sendReliable(now, signals::encode(signals::NameQuestion{exchange.tag}));
}

ChannelHandler* NameService::onChannel(TimePoint now, const std::shared_ptr<Channel>& channel) {
    if (exchanges_.size() >= kMaxExchanges || allowListOf(directory_).isBarred(channel->peer()))
        return nullptr;
    exchanges_.push_back({channel, now + kLongPatience});
    return this;
}

void NameService::onReliable(TimePoint now, Channel& channel, ByteView message) {
    Exchange* exchange = on(channel);
    const auto signal = signals::decode(message);
    if (exchange == nullptr || !signal) return;
    if (const auto* answer = std::get_if<signals::NameAnswer>(&*signal); answer && exchange->done) {
        exchange->answer = answer->block;
        exchange->until = now;
    }
    const auto* question = std::get_if<signals::NameQuestion>(&*signal);
    if (question == nullptr || exchange->done || std::exchange(exchange->hasQuestion, true)) return;
    // The asker closes the channel.
    directory_.serve(
        now, question->tag,
        [asker = std::weak_ptr(exchange->channel)](TimePoint then, const Bytes& block) {
            if (const auto open = asker.lock())
                open->sendReliable(then, signals::encode(signals::NameAnswer{block}));
        });
}

void NameService::onClosed(TimePoint now, Channel& channel, CloseReason reason) {
    Exchange* exchange = on(channel);
    if (exchange == nullptr) return;
    exchange->channel.reset();
    const bool mayYetBeMet =
        exchange->done && reason <= CloseReason::NoRoute && !overlay_.address(channel.peer());
    if (!mayYetBeMet) exchange->until = now;
}

NameService::Exchange* NameService::on(const Channel& channel) {
    const auto found = std::ranges::find_if(
        exchanges_, [&](const Exchange& each) { return each.channel.get() == &channel; });
    return found == exchanges_.end() ? nullptr : &*found;
}

bool NameService::mayReopen(const Exchange& exchange) const {
    return !exchange.channel && overlay_.address(exchange.keeper.peer.value_or(PeerKey()));
}

void NameService::advance(TimePoint now) {
    for (auto exchange = exchanges_.begin(); exchange != exchanges_.end();) {
        if (now < exchange->until) {
            if (mayReopen(*exchange)) open(now, *exchange);
            ++exchange;
            continue;
        }
        if (exchange->channel) exchange->channel->abort();
        if (exchange->done) exchange->done(now, exchange->answer);
        exchange = exchanges_.erase(exchange);
    }
}

TimePoint NameService::nextDeadline() const {
    TimePoint next = kNever;
    for (const Exchange& each : exchanges_)
        next = std::min(next, mayReopen(each) ? TimePoint{} : each.until);
    return next;
}

}  // namespace sotto

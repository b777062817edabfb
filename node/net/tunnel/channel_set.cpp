#include "net/tunnel/channel_set.h"

#include "net/tunnel/tunnel.h"
#include "sotto_tunnel.pb.h"

namespace sotto {
namespace {

/// By then a segment has been lost at least twice, and may be too large for its path.
constexpr Duration kStalledAfter = 600ms;
/// Open at once in one tunnel.
constexpr std::size_t kMaxOpened = 16;
/// Higher, because a channel that is closing may linger here after its opener has let go.
constexpr std::size_t kMaxAccepted = 32;
/// The most that one acknowledgement or reset, or a segment without its data, adds to a message.
constexpr std::size_t kFrameBytes = 24;
/// What an acknowledgement may add to that: its runs, limit and count.
constexpr std::size_t kAckBytes = StreamAck::kMaxRuns * 4 + 24;

StreamAck read(const pb::ChannelAck& message) {
    StreamAck ack{message.next(), {}, message.limit(), message.congested(), message.asks()};
    std::uint64_t at = ack.next;
    for (int i = 0; i + 1 < message.runs_size() && ack.runs.size() < StreamAck::kMaxRuns; i += 2) {
        const std::uint64_t begin = at + message.runs(i);
        at = begin + message.runs(i + 1);
        ack.runs.push_back({begin, at});
    }
    return ack;
}

void write(const StreamAck& ack, pb::ChannelAck& message) {
    message.set_next(ack.next);
    message.set_limit(ack.limit);
    message.set_congested(ack.congested);
    message.set_asks(ack.asks);
    std::uint64_t at = ack.next;
    for (const StreamAck::Run& run : ack.runs) {
        message.add_runs(static_cast<std::uint32_t>(run.begin - at));
        message.add_runs(static_cast<std::uint32_t>(run.end - run.begin));
        at = run.end;
    }
}

static_assert(static_cast<int>(StreamSegment::Kind::Last) == pb::ChannelSegment::LAST &&
              static_cast<int>(StreamSegment::Kind::Part) == pb::ChannelSegment::PART &&
              static_cast<int>(StreamSegment::Kind::Open) == pb::ChannelSegment::OPEN &&
              static_cast<int>(StreamSegment::Kind::Close) == pb::ChannelSegment::CLOSE);

}  // namespace

bool ChannelSet::canOpen() const {
    return nextId_ < kIds && countOpened(true) < kMaxOpened;
}

void ChannelSet::open(TimePoint now, const std::shared_ptr<ChannelEnd>& channel) {
    assert(canOpen());
    channel->attach(now, tunnel_, nextId_);
    channels_[nextId_] = channel;
    nextId_ += 2;
    context_.wakeAtOnce();
}

ChannelSet::Channels ChannelSet::takeAll() {
    Channels taken = snapshot();
    channels_.clear();
    for (const auto& channel : taken) channel->detach();
    return taken;
}

void ChannelSet::failUnaccepted(TimePoint now, CloseReason reason) {
    for (const auto& channel : snapshot()) {
        if (!channel->wasAccepted()) endAndReset(now, channel, reason);
    }
}

void ChannelSet::receive(TimePoint now, const pb::TunnelControl& control, bool congested) {
    for (const pb::ChannelAck& ack : control.acks()) {
        if (const auto channel = addressee(ack.channel())) channel->receive(now, read(ack));
    }
    for (const pb::ChannelSegment& segment : control.segments()) receive(now, segment, congested);
    for (const pb::ChannelReset& reset : control.resets()) {
        receiveReset(now, reset.channel(), reset.refused());
    }
}

void ChannelSet::receive(TimePoint now, const pb::ChannelSegment& segment, bool congested) {
    const std::uint32_t id = segment.channel();
    const ByteView data = asBytes(segment.data());
    if (segment.kind() == pb::ChannelSegment::OPEN && segment.sequence() == 0 && id < kIds &&
        !isOurs(id) && !ended_[id] && !channels_.contains(id)) {
        accept(now, static_cast<std::uint8_t>(id), data);
    }
    const auto channel = addressee(id);
    if (!channel) return;
    StreamSegment piece{static_cast<StreamSegment::Kind>(segment.kind()),
                        Bytes(data.begin(), data.end())};
    channel->receive(now, segment.sequence(), std::move(piece), congested);
    if (!channel->deliver(now, context_.counters))
        endAndReset(now, channel, CloseReason::ClosedByPeer);
}

void ChannelSet::accept(TimePoint now, std::uint8_t id, ByteView port) {
    const auto wanted = Port::from(port);
    const auto listener = wanted ? context_.listeners.find(*wanted) : context_.listeners.end();
    if (listener != context_.listeners.end() && countOpened(false) < kMaxAccepted) {
        const auto channel = std::make_shared<ChannelEnd>(tunnel_.peer());
        channel->attach(now, tunnel_, id);
        channels_[id] = channel;
        if (ChannelHandler* handler = listener->second->onChannel(now, channel)) {
            channel->acceptFor(*handler);
            ++context_.counters.channelsAccepted;
            return;
        }
        end(now, channel, CloseReason::PortRefused);
    }
    ended_[id] = true;
    refused_[id] = true;
    ++context_.counters.channelsRefused;
}

void ChannelSet::receiveReset(TimePoint now, std::uint32_t id, bool refused) {
    if (const auto found = channels_.find(id); found != channels_.end()) {
        const auto channel = found->second;
        end(now, channel, refused ? CloseReason::PortRefused : CloseReason::ClosedByPeer);
    } else if (id < kIds && !isOurs(id)) {
        ended_[id] = true;  // it may have overtaken the opening
    }
}

void ChannelSet::receiveUnreliable(TimePoint now, std::uint8_t id, Packet& message) {
    if (const auto channel = addressee(id)) channel->receive(now, message);
}

std::shared_ptr<ChannelEnd> ChannelSet::addressee(std::uint32_t id) {
    const auto found = channels_.find(id);
    if (found != channels_.end() && !found->second->isHeld()) return found->second;
    if (id < kIds && ended_[id]) resetsOwed_[id] = true;
    ++context_.counters.strayMessages;
    return nullptr;
}

void ChannelSet::end(TimePoint now, const std::shared_ptr<ChannelEnd>& channel,
                     CloseReason reason) {
    ended_[channel->id()] = true;
    channels_.erase(channel->id());
    channel->finish(now, reason);
}

void ChannelSet::endAndReset(TimePoint now, const std::shared_ptr<ChannelEnd>& channel,
                             CloseReason reason) {
    if (!channel->isHeld()) resetsOwed_[channel->id()] = true;
    end(now, channel, reason);
}

void ChannelSet::advance(TimePoint now, CloseReason reasonIfExpired) {
    for (const auto& channel : snapshot()) {
        if (channel->wasAborted() || now >= channel->expiresAt()) {
            endAndReset(now, channel, reasonIfExpired);
        } else if (channel->isHeld() && tunnel_.isReady()) {
            channel->release(now);
        } else if (!channel->deliver(now, context_.counters)) {
            endAndReset(now, channel, CloseReason::ClosedByPeer);
        }
    }
}

bool ChannelSet::takeDoubt(TimePoint now) {
    bool any = false;
    for (const auto& [id, channel] : channels_) any = channel->takeDoubt(now) || any;
    return any;
}

void ChannelSet::oweAcks() {
    for (const auto& [id, channel] : channels_) channel->oweAck();
}

void ChannelSet::fill(TimePoint now, pb::TunnelControl& control, std::size_t room,
                      MessageClass messageClass) {
    const bool bulk = messageClass == MessageClass::Bulk;
    const auto fits = [&](std::size_t data) {
        return control.ByteSizeLong() + kFrameBytes + data <= room;
    };
    for (std::uint32_t id = 0; !bulk && id < kIds && owesResets() && fits(0); ++id) {
        if (!resetsOwed_[id]) continue;
        resetsOwed_[id] = false;
        pb::ChannelReset& reset = *control.add_resets();
        reset.set_channel(id);
        reset.set_refused(refused_[id]);
    }
    for (const auto& [id, channel] : channels_) {
        if (channel->isHeld() || channel->wasAborted()) continue;
        if (const auto owed = !bulk && fits(kAckBytes) ? channel->takeAck(now) : std::nullopt) {
            pb::ChannelAck& ack = *control.add_acks();
            ack.set_channel(id);
            write(*owed, ack);
        }
        if (channel->outgoing().isBulk() != bulk) continue;
        while (const auto due = channel->outgoing().due(now)) {
            if (!fits(due->segment->data.size())) break;
            pb::ChannelSegment& segment = *control.add_segments();
            segment.set_channel(id);
            segment.set_sequence(due->sequence);
            segment.set_kind(static_cast<pb::ChannelSegment::Kind>(due->segment->kind));
            segment.set_data(std::string(asText(due->segment->data)));
            if (due->isRepeat) {
                ++context_.counters.retransmissions;
                if (now - channel->outgoing().waitingSince() >= kStalledAfter) tunnel_.noteStall();
            }
            channel->outgoing().markSent(now, due->sequence, tunnel_.roundTrip());
        }
    }
}

bool ChannelSet::hasUnacknowledged() const {
    return std::ranges::any_of(channels_,
                               [](const auto& each) { return each.second->hasUnacknowledged(); });
}

TimePoint ChannelSet::nextDeadline() const {
    TimePoint next = kNever;
    for (const auto& [id, channel] : channels_) {
        next = std::min({next, channel->expiresAt(), channel->doubtAt()});
        if (!channel->isHeld()) next = std::min(next, channel->outgoing().nextDue());
    }
    return next;
}

std::size_t ChannelSet::countOpened(bool byUs) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        channels_, [&](const auto& each) { return isOurs(each.first) == byUs; }));
}

ChannelSet::Channels ChannelSet::snapshot() const {
    Channels all;
    all.reserve(channels_.size());
    for (const auto& [id, channel] : channels_) all.push_back(channel);
    return all;
}

bool ChannelSet::areClosed() const {
    return std::ranges::all_of(channels_,
                               [](const auto& each) { return each.second->wasClosed(); });
}

bool ChannelSet::areRestful() const {
    return std::ranges::all_of(channels_,
                               [](const auto& each) { return each.second->isRestful(); });
}

}  // namespace sotto

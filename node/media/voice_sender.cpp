#include "media/voice_sender.h"

#include <utility>

#include "media/reception.h"

namespace sotto {
namespace {

/// Voice that has waited this long in a queue is not worth its place there.
constexpr Duration kVoiceLifetime = 200ms;
/// Enough to answer throughout one long burst.
constexpr double kMostRepairCredit = 5000;
/// The header, and the feedback, report and request that may ride along.
constexpr std::size_t kMostHeaderBytes = 48;
constexpr double kUnplannedTicks = 50;
/// After this long the serial may have wrapped.
constexpr Duration kSerialLifetime = 2s;

}  // namespace

VoiceSender::VoiceSender(VoicePath& path, bool saveData) : path_(path), saveData_(saveData) {
    replan(nullptr);
    if (!saveData) repairCredit_ = kMostRepairCredit;
}

void VoiceSender::setSaveData(bool saveData) {
    saveData_ = saveData;
    replan(nullptr);
}

void VoiceSender::setListenerSavesData(bool saveData) {
    if (std::exchange(listenerSavesData_, saveData) != saveData) replan(nullptr);
}

void VoiceSender::setSharing(std::size_t streams, std::optional<double> share) {
    control_.setSharers(isCarried_ ? streams * streams : streams, share.has_value());
    if (streams == streams_ && share == share_) return;
    share_ = share;
    streams_ = streams;
    // A share does not waver as a measurement does, so the present plan gets no bonus.
    replan(nullptr);
}

void VoiceSender::continueFrom(const VoiceSender& earlier) {
    control_ = earlier.control_;
    control_.resume();
    listenerSavesData_ = earlier.listenerSavesData_;
    if (control_.limit()) repairCredit_ = 0;
    replan(nullptr);
}

void VoiceSender::replan(const VoicePlan* current) {
    const auto own = control_.limit();
    plan_ = planVoice(
        {share_ ? std::min(*share_, own.value_or(*share_)) : own, control_.throttle(),
         control_.loss().share(), control_.loss().runLength(), path_.overheadBytes(),
         saveData_ || listenerSavesData_, unplannedKbps_, control_.loss().lastingShare(), streams_},
        current);
}

void VoiceSender::takeFeedback(TimePoint now, const Feedback& feedback) {
    const bool old = serial_ && static_cast<std::int8_t>(feedback.serial - *serial_) <= 0;
    if (old && now - feedbackAt_ < kSerialLifetime) return;
    serial_ = feedback.serial;
    feedbackAt_ = now;
    const bool wasLimited = control_.limit().has_value();
    control_.add(now, feedback,
                 {rate_.kbitPerSecond(Reception::kRateWindow).value_or(0), packetBytes_});
    // Credit saved up on a wide path would be a long queue on a narrow one.
    if (control_.limit() && !wasLimited) repairCredit_ = 0;
    replan(&plan_);
}

const VoiceFrame* VoiceSender::sentFrame(Tick tick) const {
    const VoiceFrame& frame = history_[static_cast<std::size_t>(tick) % history_.size()];
    return tick >= 0 && frame.tick == tick && newest_ - tick <= VoicePacket::kOldestCopy ? &frame
                                                                                         : nullptr;
}

bool VoiceSender::addCopy(VoicePacket& packet, Tick tick, std::size_t& room) const {
    const VoiceFrame* frame = sentFrame(tick);
    if (frame == nullptr || packet.copyCount == VoicePacket::kMaxCopies) return false;
    const std::size_t size = VoicePacket::kBlockHeaderBytes + frame->size;
    if (size > room) return false;
    room -= size;
    packet.copies[packet.copyCount++] = {static_cast<std::uint8_t>(newest_ - tick), frame->bytes()};
    return true;
}

PacketTimes VoiceSender::send(TimePoint now, const VoiceFrame& frame, VoicePacket packet) {
    newest_ = frame.tick;
    history_[static_cast<std::size_t>(frame.tick) % history_.size()] = frame;
    packet.frame = frame.bytes();
    packet.fec = plan_.codec.fec;
    std::size_t room = path_.room() - std::min(path_.room(), kMostHeaderBytes + frame.size);
    for (const int back : std::span(plan_.framesBack).first(plan_.copies)) {
        addCopy(packet, frame.tick - Tick{back} * frame.ticks, room);
    }
    const PacketTimes times = transmit(now, packet);
    repairCredit_ =
        std::min(kMostRepairCredit, repairCredit_ + bytesAt(plan_.repairKbps, frame.ticks));

    // Feedback without a report is a repeat, which heavy loss the other way calls for.
    const std::size_t unplanned =
        (packet.feedback && !packet.report
             ? VoicePacket::kBlockHeaderBytes + VoicePacket::kFeedbackBytes
             : 0) +
        (packet.request ? VoicePacket::kBlockHeaderBytes + VoicePacket::kRequestBytes : 0);
    unplannedKbps_ += (kbpsOf(static_cast<double>(unplanned), 1) - frame.ticks * unplannedKbps_) /
                      kUnplannedTicks;

    if (control_.takeProbe(now)) {
        VoicePacket probe;
        probe.probe = true;
        transmit(now, probe);
    }
    return times;
}

void VoiceSender::takeRequest(TimePoint now, const RepairRequest& request) {
    const auto headers = static_cast<double>(path_.overheadBytes() + VoicePacket::kHeaderBytes);
    if (control_.throttle() < 1 || repairCredit_ <= headers) return;
    const std::size_t allowed = std::min(path_.room() - kMostHeaderBytes,
                                         static_cast<std::size_t>(repairCredit_ - headers));
    std::size_t room = allowed;
    VoicePacket packet;
    const Tick first = unwrap16(request.first, newest_);
    const std::uint64_t wanted = std::uint64_t{request.following} << 1U | 1U;
    // Newest first: if not all fit, those have the best chance of being in time.
    for (int bit = 32; bit >= 0; --bit) {
        if ((wanted >> bit & 1U) != 0) addCopy(packet, first + bit, room);
    }
    if (packet.copyCount == 0) return;
    repairCredit_ -= headers + static_cast<double>(allowed - room);
    transmit(now, packet);
}

PacketTimes VoiceSender::transmit(TimePoint now, VoicePacket& packet) {
    packet.sequence = sequence_++;
    packet.tick = static_cast<std::uint16_t>(newest_);
    packet.sent = toStamp(now.time_since_epoch());
    Packet message;
    Writer out(message.tail());
    packet.write(out);
    message.extend(out.size());
    message.messageClass = MessageClass::Voice;
    message.usefulUntil = now + kVoiceLifetime;
    rate_.add(now, out.size() + path_.overheadBytes());
    if (!packet.frame.empty()) packetBytes_ = out.size() + path_.overheadBytes();
    path_.sendVoice(now, message);
    return message.times;
}

}  // namespace sotto

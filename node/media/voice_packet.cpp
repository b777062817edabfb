#include "media/voice_packet.h"

namespace sotto {
namespace {

constexpr unsigned kProbeFlag = 0x20;
constexpr unsigned kFecFlag = 0x10;
constexpr unsigned kBlockCountMask = 0x0F;

constexpr std::uint8_t kFeedbackBlock = 1;
constexpr std::uint8_t kStageReportBlock = 2;
constexpr std::uint8_t kRequestBlock = 3;
constexpr std::uint8_t kSaveDataBlock = 4;
constexpr std::uint8_t kMutedFeedbackBlock = 5;
constexpr std::uint8_t kCopyBlock = 0x80;  // plus the ticks back

void writeBlockHeader(Writer& out, unsigned type, std::size_t size) {
    out.u8(static_cast<std::uint8_t>(type));
    out.u8(static_cast<std::uint8_t>(size));
}

/// False if the block is too short. Unknown blocks, and bytes after the known ones, are skipped.
bool readBlock(std::uint8_t type, ByteView body, VoicePacket& packet) {
    Reader in(body);
    if (type >= kCopyBlock) {
        if (packet.copyCount == VoicePacket::kMaxCopies) return false;
        packet.copies[packet.copyCount++] = {static_cast<std::uint8_t>(type - kCopyBlock), body};
    } else if (type == kFeedbackBlock || type == kMutedFeedbackBlock) {
        packet.feedback = {in.u8(), in.u16(), in.u16(), in.u8(), in.u16(),
                           in.u8(), in.u16(), in.u8(),  in.u16()};
        packet.feedback->isMuted = type == kMutedFeedbackBlock;
    } else if (type == kStageReportBlock) {
        std::ranges::copy(in.bytes(StageReport{}.size()), packet.report.emplace().begin());
    } else if (type == kRequestBlock) {
        packet.request = {in.u16(), in.u32()};
    } else if (type == kSaveDataBlock) {
        packet.saveData = true;
    }
    return in.ok();
}

}  // namespace

void VoicePacket::write(Writer& out) const {
    const std::size_t blocks =
        copyCount + (feedback ? 1 : 0) + (report ? 1 : 0) + (request ? 1 : 0) + (saveData ? 1 : 0);
    out.u8(static_cast<std::uint8_t>(firstByteOf(MediaKind::Voice) | (probe ? kProbeFlag : 0) |
                                     (fec ? kFecFlag : 0) | blocks));
    out.u16(sequence);
    out.u16(tick);
    out.u16(sent);
    if (feedback) {
        writeBlockHeader(out, feedback->isMuted ? kMutedFeedbackBlock : kFeedbackBlock,
                         kFeedbackBytes);
        out.u8(feedback->serial);
        out.u16(feedback->settled);
        out.u16(feedback->lost);
        out.u8(feedback->runs);
        out.u16(feedback->transit);
        out.u8(feedback->jitterMs);
        out.u16(feedback->rate);
        out.u8(feedback->probe);
        out.u16(feedback->echo);
    }
    if (saveData) writeBlockHeader(out, kSaveDataBlock, 0);
    if (report) {
        writeBlockHeader(out, kStageReportBlock, report->size());
        out.bytes(*report);
    }
    if (request) {
        writeBlockHeader(out, kRequestBlock, kRequestBytes);
        out.u16(request->first);
        out.u32(request->following);
    }
    for (const Copy& copy : std::span(copies).first(copyCount)) {
        writeBlockHeader(out, kCopyBlock + copy.ticksBack, copy.data.size());
        out.bytes(copy.data);
    }
    out.bytes(frame);
}

std::optional<VoicePacket> VoicePacket::parse(ByteView message) {
    Reader in(message);
    VoicePacket packet;
    const std::uint8_t first = in.u8();
    packet.probe = (first & kProbeFlag) != 0;
    packet.fec = (first & kFecFlag) != 0;
    packet.sequence = in.u16();
    packet.tick = in.u16();
    packet.sent = in.u16();
    for (unsigned blocks = first & kBlockCountMask; blocks > 0; --blocks) {
        const std::uint8_t type = in.u8();
        if (!readBlock(type, in.bytes(in.u8()), packet)) return std::nullopt;
    }
    packet.frame = in.rest();
    if (!in.ok() || kindOf(first) != MediaKind::Voice || packet.frame.size() > kMaxFrameBytes) {
        return std::nullopt;
    }
    return packet;
}

}  // namespace sotto

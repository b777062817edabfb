// The least of RFC 8656 that a server without authentication needs.

#include "base/wire.h"
#include "load/crowd.h"
#include "load/machine.h"

namespace sotto::load {
namespace {

constexpr std::uint32_t kMagic = 0x2112A442;
constexpr std::uint16_t kAllocate = 0x0003;
constexpr std::uint16_t kChannelBind = 0x0009;
constexpr std::uint16_t kSuccess = 0x0100;
constexpr std::uint16_t kChannelNumber = 0x000C;
constexpr std::uint16_t kPeerAddress = 0x0012;
constexpr std::uint16_t kRelayedAddress = 0x0016;
constexpr std::uint16_t kRequestedTransport = 0x0019;
constexpr std::uint16_t kChannel = 0x4000;
constexpr std::size_t kStunHeaderBytes = 20;
constexpr std::size_t kChannelHeaderBytes = 4;

class TurnCrowd : public Crowd {
public:
    explicit TurnCrowd(std::uint16_t port) : port_(port) {}

    void grow(std::size_t calls) override {
        for (; stations < 2 * calls; stations += 2) {
            std::array<std::uint8_t, 20> buffer{};
            Writer transport(buffer);
            transport.u32(kRequestedTransport << 16U | 4U);
            transport.u32(17U << 24U);
            relayed_.push_back(relayedPortIn(ask(kAllocate, transport.written())));

            const Address partner = board.addressOf(stations + 1);
            Writer binding(buffer);
            binding.u32(kChannelNumber << 16U | 4U);
            binding.u32(kChannel << 16U);
            binding.u32(kPeerAddress << 16U | 8U);
            binding.u32(1U << 16U | (partner.port() ^ kMagic >> 16U));
            binding.u32(Reader(partner.ip()).u32() ^ kMagic);
            ask(kChannelBind, binding.written());
        }
    }
    Shot prepare(std::uint32_t station, std::uint32_t number) override {
        const bool isClient = station % 2 == 0;
        Shot shot{station, isClient ? port_ : relayed_[station / 2],
                  Bytes(kVoiceBytes - (isClient ? 0 : kChannelHeaderBytes))};
        Writer out(shot.bytes);
        if (isClient) out.u32(kChannel << 16U | (kVoiceBytes - kChannelHeaderBytes));
        out.u32(number);
        return shot;
    }
    std::optional<std::uint32_t> take(const Shot& shot) override {
        Reader in(shot.bytes);
        if (shot.station % 2 == 0 && in.u32() >> 16U != kChannel) return std::nullopt;
        return in.u32();
    }

private:
    Bytes ask(std::uint16_t method, ByteView attributes) {
        Bytes request(kStunHeaderBytes + attributes.size());
        Writer out(request);
        out.u16(method);
        out.u16(attributes.size());
        out.u32(kMagic);
        out.u32(stations);
        out.u64(method);
        out.bytes(attributes);
        Bytes answer;
        for (int tries = 0; answer.empty(); ++tries) {
            if (tries == 25) throw std::runtime_error("the TURN server takes no more calls");
            board.send(stations, port_, request);
            for (const TimePoint again = now() + 200ms; answer.empty() && now() < again;) {
                board.drain([&](const Shot& shot) {
                    if (shot.station == stations && Reader(shot.bytes).u16() == (method | kSuccess))
                        answer = shot.bytes;
                });
            }
        }
        return answer;
    }
    static std::uint16_t relayedPortIn(const Bytes& answer) {
        for (Reader in(ByteView(answer).subspan(kStunHeaderBytes)); in.ok();) {
            const std::uint16_t type = in.u16();
            Reader value(in.bytes((in.u16() + 3U) & ~3U));
            if (type == kRelayedAddress) return value.u32() ^ kMagic >> 16U;
        }
        throw std::runtime_error("the TURN server named no address");
    }

    std::uint16_t port_;
    std::vector<std::uint16_t> relayed_;
};

}  // namespace

std::unique_ptr<Crowd> turnCrowd(std::uint16_t port) {
    return std::make_unique<TurnCrowd>(port);
}

}  // namespace sotto::load

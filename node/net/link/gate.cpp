#include "net/link/gate.h"

namespace sotto {
namespace {

constexpr Rate kWithoutCookie{32, 20ms};
constexpr Rate kPerAddress{20, 50ms};
constexpr Duration kLoadLingers = 1s;
/// A cookie holds in the period in which it was made, and in the next.
constexpr Duration kCookiePeriod = 30s;

}  // namespace

HandshakeGate::HandshakeGate(const PeerSecret& self, Random& random)
    : random_(random), unproven_(kWithoutCookie), proven_(self, kPerAddress) {}

HandshakeGate::Verdict HandshakeGate::judge(TimePoint now, const Address& from,
                                            ByteView initiation) {
    if (!unproven_.take(now)) {
        if (loadedUntil_ == TimePoint() || now > loadedUntil_ + 2 * kCookiePeriod)
            random_.fill(secret_->bytes);
        loadedUntil_ = now + kLoadLingers;
    }
    if (now >= loadedUntil_) return Verdict::Admitted;
    // TCP's own handshake has proven the address.
    if (from.carrier() == Carrier::Udp && !showsCookie(now, from, initiation))
        return Verdict::NeedsCookie;
    return proven_.take(now, from.site().ip()) ? Verdict::Admitted : Verdict::OverLimit;
}

Cookie HandshakeGate::cookieFor(TimePoint when, const Address& from) const {
    std::array<std::uint8_t, 10> portAndPeriod{};
    Writer out(portAndPeriod);
    out.u16(from.port());
    out.u64(static_cast<std::uint64_t>(when.time_since_epoch() / kCookiePeriod));
    const Hash mac = hash({portAndPeriod, from.ip()}, secret_->bytes);
    Cookie cookie;
    std::copy_n(mac.bytes.begin(), Cookie::kSize, cookie.bytes.begin());
    return cookie;
}

bool HandshakeGate::showsCookie(TimePoint now, const Address& from, ByteView initiation) const {
    constexpr std::array<std::uint8_t, kCookieFieldBytes> kBlank{};
    if (std::ranges::equal(initiation.last(kCookieFieldBytes), kBlank)) return false;
    return hasCookieField(cookieFor(now, from), initiation) ||
           hasCookieField(cookieFor(now - kCookiePeriod, from), initiation);
}

}  // namespace sotto

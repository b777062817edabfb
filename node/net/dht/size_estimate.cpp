#include "net/dht/size_estimate.h"

namespace sotto {
namespace {

constexpr std::size_t kMarkBytes = 6;

}  // namespace

SizeEstimate::SizeEstimate(const DhtKey& self) : own_(Reader(self.bytes).u32()) {}

bool SizeEstimate::add(const Mark& mark) {
    const auto place = std::ranges::lower_bound(marks_, mark.value, {}, &Mark::value);
    if (place != marks_.end() && place->value == mark.value) {
        place->born = std::max(place->born, mark.born);
        return false;
    }
    if (place == marks_.end() && marks_.size() == kMarks) return false;
    marks_.insert(place, mark);
    if (marks_.size() > kMarks) marks_.pop_back();
    return true;
}

void SizeEstimate::refresh(TimePoint now) {
    std::erase_if(marks_, [&](const Mark& mark) { return now - mark.born >= kMarkLife; });
    add({own_, now});
}

bool SizeEstimate::merge(TimePoint now, ByteView marks) {
    refresh(now);
    bool news = false;
    Reader in(marks.first(std::min(marks.size(), kMarks * kMarkBytes)));
    while (in.remaining() >= kMarkBytes) {
        const std::uint32_t value = in.u32();
        const std::chrono::seconds age(in.u16());
        if (age < kMarkLife) news = add({value, now - age}) || news;
    }
    return news;
}

std::string SizeEstimate::write(TimePoint now) {
    refresh(now);
    std::array<std::uint8_t, kMarks * kMarkBytes> bytes{};
    Writer out(bytes);
    for (const Mark& mark : marks_) {
        out.u32(mark.value);
        // One more than it is, so that a mark passed back and forth never grows younger.
        out.u16(static_cast<std::uint16_t>((now - mark.born) / 1s + 1));
    }
    return std::string(asText(out.written()));
}

std::uint32_t SizeEstimate::size() const {
    if (marks_.size() < kMarks) return std::max(1U, static_cast<std::uint32_t>(marks_.size()));
    const std::uint64_t estimate = (std::uint64_t{kMarks - 1} << 32U) / marks_.back().value;
    return static_cast<std::uint32_t>(std::clamp<std::uint64_t>(estimate, kMarks, kMost));
}

}  // namespace sotto

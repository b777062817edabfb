#include "net/nat/prediction.h"

namespace sotto {
namespace {

constexpr int kWidestGap = 64;
constexpr int kAhead = 48;
/// A mapping may be older than the prediction, so each round looks twice as far back.
constexpr int kBehind = 32;
constexpr unsigned kWidestRound = 4;

}  // namespace

std::optional<PortPrediction> predictionFrom(std::span<const Address> mappings) {
    if (mappings.size() < 2) return std::nullopt;
    int step = kWidestGap;
    for (std::size_t i = 1; i < mappings.size(); ++i) {
        const int gap = mappings[i].port() - mappings[i - 1].port();
        if (gap <= 0 || gap > kWidestGap || !mappings[i].hasSameIp(mappings[0]))
            return std::nullopt;
        step = std::min(step, gap);
    }
    return PortPrediction{mappings.back(), static_cast<unsigned>(step)};
}

std::vector<Address> predictedPorts(const PortPrediction& prediction, const PortPrediction& first,
                                    unsigned round, bool strides) {
    std::vector<Address> addresses;
    const auto add = [&](const PortPrediction& from, int offset) {
        const int port = from.latest.port() + offset * static_cast<int>(prediction.step);
        if (port >= 1024 && port <= 0xFFFF)
            addresses.push_back(prediction.latest.withPort(static_cast<std::uint16_t>(port)));
    };
    const int stride = strides ? 2 : 1;
    for (int start = 1; start <= stride; ++start) {
        for (int offset = start; offset <= kAhead; offset += stride) add(prediction, offset);
    }
    const int behind = kBehind << (std::clamp(round, 1U, kWidestRound) - 1);
    const PortPrediction& anchor = first.latest.hasSameIp(prediction.latest) ? first : prediction;
    for (int offset = 1; offset <= behind; ++offset) add(anchor, -offset);
    return addresses;
}

}  // namespace sotto

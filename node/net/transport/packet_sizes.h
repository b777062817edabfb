#pragma once

#include <optional>

#include "base/packet.h"

namespace sotto {

/// How large the packets of each class have been in the last two to four seconds.
class PacketSizes {
public:
    struct Size {
        MessageClass messageClass = MessageClass::Control;
        std::size_t bytes = 0;
    };

    void add(TimePoint now, MessageClass messageClass, std::size_t bytes);
    /// Forgets what is old. add() does so too.
    void expire(TimePoint now);

    /// The size that a path must carry for that class, or 0 if none was sent. For voice it is the
    /// second largest, since a call can do without a lone large packet of repairs.
    [[nodiscard]] std::size_t of(MessageClass messageClass) const;
    [[nodiscard]] std::size_t largest() const;
    /// Leaves out each class's largest packet. One that went only once has arrived or is not
    /// missed, and a probe of its size would only hold up a narrow path.
    [[nodiscard]] std::optional<Size> largestRepeatedUpTo(std::size_t limit) const;
    [[nodiscard]] std::optional<Size> smallestAbove(std::size_t limit) const;
    /// Whether there were more packets than an idle node sends.
    [[nodiscard]] bool isBusy() const;

private:
    static constexpr std::array kClasses{MessageClass::Voice, MessageClass::Control,
                                         MessageClass::Bulk};
    struct Period {
        /// For each class the largest and the second largest.
        std::array<std::array<std::uint16_t, 2>, kClasses.size()> largest{};
        std::uint32_t packets = 0;
    };

    [[nodiscard]] std::size_t repeated(MessageClass messageClass) const;

    std::array<Period, 2> periods_{};  ///< the present one first
    TimePoint periodEnds_{};
};

}  // namespace sotto

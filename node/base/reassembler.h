#pragma once

#include <algorithm>
#include <optional>

#include "base/bytes.h"

namespace sotto {

/// Puts messages together from fragments, which come in any order or never. Every fragment but a
/// message's last has `kFragmentBytes`. Beyond `kMaxPending` unfinished messages, the oldest goes.
template <std::size_t kFragmentBytes, std::size_t kMaxFragments, std::size_t kMaxPending>
class Reassembler {
public:
    struct Fragment {
        std::uint64_t message = 0;
        std::size_t index = 0;
        std::size_t count = 0;
        ByteView bytes;

        [[nodiscard]] bool isValid() const {
            return count <= kMaxFragments && index < count && !bytes.empty() &&
                   (index + 1 == count ? bytes.size() <= kFragmentBytes
                                       : bytes.size() == kFragmentBytes);
        }
    };

    /// Returns the whole message if this fragment completes it, valid until the next call.
    std::optional<ByteView> add(const Fragment& fragment) {
        if (!fragment.isValid()) return std::nullopt;
        if (fragment.count == 1) return fragment.bytes;
        Slot& slot = slotFor(fragment);
        const std::size_t at = fragment.index * kFragmentBytes;
        std::ranges::copy(fragment.bytes, &slot.bytes[at]);
        slot.size = std::max(slot.size, at + fragment.bytes.size());
        slot.missing &= ~(1U << fragment.index);
        if (slot.missing != 0) return std::nullopt;
        return ByteView(slot.bytes).first(slot.size);
    }

private:
    struct Slot {
        std::uint64_t message = 0;
        std::size_t count = 0;
        std::uint64_t serial = 0;
        unsigned missing = 0;  ///< a bit for each fragment; a slot that lacks none is free
        std::size_t size = 0;
        std::array<std::uint8_t, kFragmentBytes * kMaxFragments> bytes{};
    };

    Slot& slotFor(const Fragment& fragment) {
        auto slot = std::ranges::find_if(slots_, [&](const Slot& each) {
            return each.missing != 0 && each.message == fragment.message &&
                   each.count == fragment.count;
        });
        if (slot != slots_.end()) return *slot;
        slot = std::ranges::min_element(
            slots_, {}, [](const Slot& each) { return std::pair(each.missing != 0, each.serial); });
        if (slot == slots_.end() || (slot->missing != 0 && slots_.size() < kMaxPending))
            slot = slots_.emplace(slots_.end());
        return *slot = {fragment.message, fragment.count, ++serial_, (1U << fragment.count) - 1};
    }

    std::vector<Slot> slots_;
    std::uint64_t serial_ = 0;
};

}  // namespace sotto

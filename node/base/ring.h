#pragma once

#include <array>
#include <atomic>
#include <cstddef>

namespace sotto {

/// A bounded queue between one producing and one consuming thread. Never locks or allocates.
template <typename T, std::size_t Capacity>
class Ring {
public:
    /// Producer only. False if the ring is full.
    bool push(const T& item) {
        const std::size_t tail = tail_.load(std::memory_order_relaxed);
        if (tail - head_.load(std::memory_order_acquire) == Capacity) return false;
        items_[tail % Capacity] = item;
        tail_.store(tail + 1, std::memory_order_release);
        return true;
    }

    /// Consumer only. False if the ring is empty.
    bool pop(T& item) {
        const std::size_t head = head_.load(std::memory_order_relaxed);
        if (head == tail_.load(std::memory_order_acquire)) return false;
        item = items_[head % Capacity];
        head_.store(head + 1, std::memory_order_release);
        return true;
    }

    /// Consumer only: at least this many can be popped.
    [[nodiscard]] std::size_t size() const {
        return tail_.load(std::memory_order_acquire) - head_.load(std::memory_order_relaxed);
    }

private:
    static_assert((Capacity & (Capacity - 1)) == 0, "the indices wrap, so use a power of two");
    static constexpr std::size_t kCacheLine = 64;

    alignas(kCacheLine) std::atomic<std::size_t> head_{0};
    alignas(kCacheLine) std::atomic<std::size_t> tail_{0};
    std::array<T, Capacity> items_{};
};

}  // namespace sotto

#include "crypto/locked.h"

#include <sodium.h>

#include <atomic>
#include <memory_resource>
#include <mutex>

namespace sotto {
namespace {

/// Whole pages of every size in use, so that unlocking one block never unlocks another.
constexpr std::size_t kPageBytes = std::size_t{16} * 1024;
constexpr std::size_t kLargestPooled = 1024;

class LockedPages : public std::pmr::memory_resource {
public:
    std::atomic<bool> refused = false;

private:
    static std::size_t rounded(std::size_t bytes) {
        return (bytes + kPageBytes - 1) / kPageBytes * kPageBytes;
    }
    void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override {
        void* pages = ::operator new (rounded(bytes), std::align_val_t{kPageBytes});
        // It keeps the pages out of dumps even if it cannot lock them.
        if (sodium_mlock(pages, rounded(bytes)) != 0) refused = true;
        return pages;
    }
    void do_deallocate(void* pages, std::size_t bytes, std::size_t /*alignment*/) override {
        sodium_munlock(pages, rounded(bytes));
        ::operator delete (pages, std::align_val_t{kPageBytes});
    }
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

struct LockedHeap {
    std::mutex mutex;
    LockedPages pages;
    std::pmr::unsynchronized_pool_resource pool{{0, kLargestPooled}, &pages};
};

/// Never destroyed, since a key may outlive any other static.
LockedHeap& lockedHeap() {
    static auto* const heap = new LockedHeap;
    return *heap;
}

}  // namespace

void* allocateLocked(std::size_t bytes) {
    const std::lock_guard lock(lockedHeap().mutex);
    return lockedHeap().pool.allocate(bytes);
}

void freeLocked(void* memory, std::size_t bytes) {
    sodium_memzero(memory, bytes);
    const std::lock_guard lock(lockedHeap().mutex);
    lockedHeap().pool.deallocate(memory, bytes);
}

bool areKeysLocked() {
    return !lockedHeap().pages.refused;
}

}  // namespace sotto

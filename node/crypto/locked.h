#pragma once

#include <cstddef>
#include <memory>

namespace sotto {

/// Memory for keys, on pages that stay out of core dumps and, as far as the system allows, out of
/// swap. It is wiped when it is given back. Safe on any thread, but takes a lock.
void* allocateLocked(std::size_t bytes);
void freeLocked(void* memory, std::size_t bytes);
/// False once the system has refused to lock a page.
[[nodiscard]] bool areKeysLocked();

template <typename T>
struct LockedAllocator {
    using value_type = T;

    LockedAllocator() = default;
    template <typename Other>
    LockedAllocator(const LockedAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateLocked(count * sizeof(T))); }
    void deallocate(T* items, std::size_t count) { freeLocked(items, count * sizeof(T)); }
    bool operator==(const LockedAllocator&) const = default;
};

/// For a class that `new` is to put into locked memory.
struct InLockedMemory {
    static void* operator new(std::size_t bytes) { return allocateLocked(bytes); }
    static void operator delete(void* memory, std::size_t bytes) { freeLocked(memory, bytes); }
};

/// A value in locked memory. It is never empty, so a move copies.
template <typename T>
class Locked {
public:
    Locked() : held_(new Held{}) {}
    explicit Locked(const T& value) : held_(new Held{{}, value}) {}
    Locked(const Locked& other) : Locked(*other) {}
    Locked& operator=(const Locked& other) {
        if (this != &other) **this = *other;
        return *this;
    }

    T& operator*() { return held_->value; }
    const T& operator*() const { return held_->value; }
    T* operator->() { return &held_->value; }
    const T* operator->() const { return &held_->value; }

private:
    struct Held : InLockedMemory {
        T value;
    };
    std::unique_ptr<Held> held_;
};

}  // namespace sotto

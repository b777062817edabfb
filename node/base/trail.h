#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace sotto {

/// The memory that was touched in handling one sender's packet. Its next packet will touch the
/// same, and cache misses are most of a busy relay's own work, so they are better taken all at
/// once. It is only a hint: nothing is ever read through it.
class Trail {
public:
    /// While this lives, what its thread note()s goes into `trail`.
    class Recording {
    public:
        explicit Recording(Trail& trail) { current = &trail; }
        ~Recording() { current = nullptr; }
        Recording(const Recording&) = delete;
        Recording& operator=(const Recording&) = delete;
    };

    /// The first `bytes` of the object.
    template <typename T>
    static void note(const T* object, std::size_t bytes = sizeof(T)) {
        if (current == nullptr) return;
        const auto first = reinterpret_cast<std::uintptr_t>(object);
        for (auto line = first - first % kLineBytes; line < first + bytes; line += kLineBytes)
            current->add(line);
    }

    void fetch() const {
        for (const std::uintptr_t line : std::span(lines_).first(count_))
            __builtin_prefetch(reinterpret_cast<const void*>(line));  // NOLINT(*-int-to-ptr)
    }

private:
    static constexpr std::size_t kLineBytes = 64;
    static constinit inline thread_local Trail* current = nullptr;

    void add(std::uintptr_t line) {
        if (count_ < lines_.size() && std::count(lines_.data(), &lines_[count_], line) == 0)
            lines_[count_++] = line;
    }

    std::size_t count_ = 0;
    std::array<std::uintptr_t, 55> lines_{};
};

}  // namespace sotto

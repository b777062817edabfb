#pragma once

#include <bit>
#include <cstring>
#include <map>
#include <vector>

namespace sotto {

/// An ordered map from FixedBytes that look random, with a cache that makes most look-ups one step.
/// Keys that were chosen to collide only bring it down to the speed of the map.
template <typename Key, typename Value>
class KeyMap : private std::map<Key, Value> {
    using Map = std::map<Key, Value>;

public:
    using Map::begin;
    using Map::contains;
    using Map::empty;
    using Map::end;
    using Map::find;
    using Map::lower_bound;
    using Map::size;
    using typename Map::iterator;
    using typename Map::value_type;

    KeyMap() = default;
    KeyMap(const KeyMap&) = delete;
    KeyMap& operator=(const KeyMap&) = delete;

    /// Null if there is none.
    [[nodiscard]] Value* lookUp(const Key& key) const {
        if (empty()) return nullptr;
        Entry*& cached = slotOf(key);
        if (cached == nullptr || cached->first != key) {
            const auto found = find(key);
            if (found == end()) return nullptr;
            cached = const_cast<Entry*>(&*found);
        }

        return &cached->second;
    }

    /// Makes the value from `arguments` unless there is one.
    template <typename... Arguments>
    Value& obtain(const Key& key, Arguments&&... arguments) {
        if (cache_.size() < kSlotsEach * (size() + 1))
            cache_.assign(std::bit_ceil(kSlotsEach * (size() + 1)), nullptr);
        return Map::try_emplace(key, std::forward<Arguments>(arguments)...).first->second;
    }

    iterator erase(iterator entry) {
        slotOf(entry->first) = nullptr;
        return Map::erase(entry);
    }
    void erase(const Key& key) {
        if (const auto found = find(key); found != end()) erase(found);
    }

private:
    using Entry = typename Map::value_type;
    static constexpr std::size_t kSlotsEach = 8;

    Entry*& slotOf(const Key& key) const {
        std::size_t bits = 0;
        std::memcpy(&bits, key.bytes.data(), sizeof bits);
        return cache_[bits & (cache_.size() - 1)];
    }

    mutable std::vector<Entry*> cache_;
};

}  // namespace sotto

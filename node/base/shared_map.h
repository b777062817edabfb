#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace sotto {

/// An ordered map whose copies share their memory. A copy takes constant time, and a change copies
/// one chunk of entries and the list of chunks. Different threads may use different copies.
template <typename Key, typename Value>
class SharedMap {
    using Chunk = std::map<Key, Value>;
    using Chunks = std::vector<std::shared_ptr<Chunk>>;

public:
    using value_type = typename Chunk::value_type;

    /// Any change to the map invalidates it.
    struct const_iterator {
        using value_type = SharedMap::value_type;
        using difference_type = std::ptrdiff_t;

        const value_type& operator*() const { return *entry; }
        const value_type* operator->() const { return &*entry; }
        const_iterator& operator++() {
            if (++entry == (*chunks)[index]->end()) *this = startOf(*chunks, index + 1);
            return *this;
        }
        const_iterator operator++(int) { return std::exchange(*this, ++const_iterator(*this)); }
        bool operator==(const const_iterator& other) const {
            return index == other.index && entry == other.entry;
        }

        const Chunks* chunks = nullptr;
        std::size_t index = 0;
        typename Chunk::const_iterator entry{};
    };

    [[nodiscard]] const_iterator begin() const { return startOf(*chunks_, 0); }
    [[nodiscard]] const_iterator end() const { return startOf(*chunks_, chunks_->size()); }
    [[nodiscard]] const value_type& back() const { return *chunks_->back()->rbegin(); }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    /// The first entry whose key is not below `key`.
    [[nodiscard]] const_iterator lowerBound(const Key& key) const {
        if (empty()) return end();
        const std::size_t index = indexOf(key);
        const auto entry = (*chunks_)[index]->lower_bound(key);
        return entry != (*chunks_)[index]->end() ? const_iterator{chunks_.get(), index, entry}
                                                 : startOf(*chunks_, index + 1);
    }
    /// Null if there is none.
    [[nodiscard]] const Value* find(const Key& key) const {
        const auto found = lowerBound(key);
        return found != end() && found->first == key ? &found->second : nullptr;
    }
    /// A default value if there is none.
    [[nodiscard]] Value get(const Key& key) const { return contains(key) ? at(key) : Value(); }
    [[nodiscard]] bool contains(const Key& key) const { return find(key) != nullptr; }
    [[nodiscard]] const Value& at(const Key& key) const {
        return chunks_->at(indexOf(key))->at(key);
    }

    void set(const Key& key, Value value = {}) {
        if (empty()) chunks_ = std::make_shared<Chunks>(1, std::make_shared<Chunk>());
        const std::size_t index = empty() ? 0 : indexOf(key);
        Chunk& chunk = owned(owned(chunks_)[index]);
        if (chunk.insert_or_assign(key, std::move(value)).second) ++size_;
        if (chunk.size() <= kChunkEntries) return;
        const auto upper = std::make_shared<Chunk>();
        while (upper->size() < chunk.size())
            upper->insert(upper->begin(), chunk.extract(std::prev(chunk.end())));
        chunks_->insert(chunks_->begin() + static_cast<std::ptrdiff_t>(index) + 1, upper);
    }
    void erase(Key key) {
        if (!contains(key)) return;
        const std::size_t index = indexOf(key);
        Chunk& chunk = owned(owned(chunks_)[index]);
        size_ -= chunk.erase(key);
        if (chunk.empty()) chunks_->erase(chunks_->begin() + static_cast<std::ptrdiff_t>(index));
    }
    void clear() { *this = {}; }

    /// Calls `visit(entry, isRemoved)` for each entry in which this map differs from `before`.
    /// The chunks that the two share are skipped.
    template <typename Visit>
    void visitChanges(const SharedMap& before, Visit visit) const {
        if (chunks_ == before.chunks_) return;
        auto old = before.begin();
        for (auto next = begin(); next != end() || old != before.end();) {
            if (next == end() || (old != before.end() && old->first < next->first)) {
                visit(*old++, true);
            } else if (old == before.end() || next->first < old->first) {
                visit(*next++, false);
            } else if ((*chunks_)[next.index] == (*before.chunks_)[old.index]) {
                next = startOf(*chunks_, next.index + 1);
                old = startOf(*before.chunks_, old.index + 1);
            } else {
                if (old++->second != next->second) visit(*next, false);
                ++next;
            }
        }
    }

    bool operator==(const SharedMap& other) const {
        return chunks_ == other.chunks_ || std::ranges::equal(*this, other);
    }

private:
    static constexpr std::size_t kChunkEntries = 256;

    static const_iterator startOf(const Chunks& chunks, std::size_t index) {
        if (index == chunks.size()) return {&chunks, index};
        return {&chunks, index, chunks[index]->begin()};
    }
    /// Copies what `pointer` points to, unless nobody else has it.
    template <typename T>
    static T& owned(std::shared_ptr<T>& pointer) {
        if (pointer.use_count() > 1) pointer = std::make_shared<T>(*pointer);
        return *pointer;
    }
    /// The last chunk that does not begin above `key`, or else the first. No chunk is empty.
    [[nodiscard]] std::size_t indexOf(const Key& key) const {
        const auto after = std::ranges::partition_point(
            *chunks_, [&](const auto& chunk) { return !(key < chunk->begin()->first); });
        return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - chunks_->begin(), 1) - 1);
    }

    std::shared_ptr<Chunks> chunks_ = std::make_shared<Chunks>();
    std::size_t size_ = 0;
};

}  // namespace sotto

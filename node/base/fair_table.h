#pragma once

#include <algorithm>
#include <cstdint>
#include <map>

namespace sotto {

/// A bounded map whose entries are each charged to an owner. When it is full, the oldest entry of
/// the owner with the most goes, so nobody can push out the entries of a more modest owner.
template <typename Key, typename Value, typename Owner>
class FairTable {
public:
    explicit FairTable(std::size_t capacity) : capacity_(capacity) {}

    [[nodiscard]] Value* find(const Key& key) {
        const auto found = entries_.find(key);
        return found == entries_.end() ? nullptr : &found->second.value;
    }

    /// Replaces any entry with that key.
    Value& put(const Key& key, const Owner& owner, Value value) {
        erase(key);
        if (entries_.size() >= capacity_) {
            const auto largest = std::ranges::max_element(
                owners_, {}, [](const auto& each) { return each.second.size(); });
            erase(Key(largest->second.begin()->second));
        }
        const auto holder = owners_.try_emplace(owner).first;
        holder->second.emplace(++added_, key);
        return entries_.emplace(key, Entry{std::move(value), holder, added_}).first->second.value;
    }

    void erase(const Key& key) {
        if (const auto found = entries_.find(key); found != entries_.end()) erase(found);
    }
    /// Removes the entries for which `doomed(value)` is true.
    template <typename Predicate>
    void eraseIf(Predicate doomed) {
        for (auto entry = entries_.begin(); entry != entries_.end();) {
            entry = doomed(entry->second.value) ? erase(entry) : std::next(entry);
        }
    }

    /// Calls `visit(key, value)` in order from `first`, round the end, until it returns false.
    template <typename Visitor>
    void visitFrom(const Key& first, Visitor visit) const {
        auto entry = entries_.lower_bound(first);
        for (std::size_t left = entries_.size(); left > 0; --left, ++entry) {
            if (entry == entries_.end()) entry = entries_.begin();
            if (!visit(entry->first, entry->second.value)) return;
        }
    }

    [[nodiscard]] std::size_t size() const { return entries_.size(); }

private:
    using Owners = std::map<Owner, std::map<std::uint64_t, Key>>;
    struct Entry {
        Value value;
        typename Owners::iterator owner;
        std::uint64_t serial;
    };
    using Entries = std::map<Key, Entry>;

    typename Entries::iterator erase(typename Entries::iterator entry) {
        const auto owner = entry->second.owner;
        owner->second.erase(entry->second.serial);
        if (owner->second.empty()) owners_.erase(owner);
        return entries_.erase(entry);
    }

    std::size_t capacity_;
    std::uint64_t added_ = 0;
    Owners owners_;
    Entries entries_;
};

}  // namespace sotto

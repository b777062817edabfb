#include "identity/ledger/entry.h"

#include <algorithm>
#include <limits>

#include "base/proto_packet.h"
#include "sotto_ledger.pb.h"

namespace sotto::ledger {
namespace {

using Marks = google::protobuf::RepeatedPtrField<pb::LedgerEntry::Mark>;

/// More edits than anybody makes, and so few that a stolen computer cannot use a counter up.
constexpr std::uint64_t kLongestLeap = 1'000'000;

bool readFlag(const Marks& in, Flag& flag) {
    return std::all_of(in.begin(), in.end(), [&](const pb::LedgerEntry::Mark& mark) {
        flag.marks[mark.computer()] = {mark.raised(), mark.lowered()};
        return mark.lowered() <= mark.raised();
    });
}

void writeFlag(const Flag& flag, Marks& out) {
    for (const auto& [computer, mark] : flag.marks) {
        pb::LedgerEntry::Mark& added = *out.Add();
        added.set_computer(computer);
        added.set_raised(mark.raised);
        added.set_lowered(mark.lowered);
    }
}

}  // namespace

bool Flag::isUp() const {
    return std::ranges::any_of(
        marks, [](const auto& each) { return each.second.raised > each.second.lowered; });
}

void Flag::set(bool up, std::uint64_t computer) {
    if (up == isUp()) return;
    if (up) {
        // A stolen computer may have used our count up.
        while (marks[computer].raised == std::numeric_limits<std::uint64_t>::max()) ++computer;
        ++marks[computer].raised;
    } else {
        for (auto& [by, mark] : marks) mark.lowered = mark.raised;
    }
}

void Flag::merge(const Flag& other) {
    for (const auto& [computer, theirs] : other.marks) {
        Mark& own = marks[computer];
        own = {std::max(own.raised, theirs.raised), std::max(own.lowered, theirs.lowered)};
    }
}

void Field::set(std::string_view wanted) {
    if (value != wanted) *this = {counter + 1, std::string(wanted)};
}

std::optional<Entry> Entry::read(std::string_view bytes) {
    pb::LedgerEntry in;
    Entry entry;
    if (!parseInto(in, asBytes(bytes)) || !readFlag(in.removed(), entry.removed) ||
        !readFlag(in.blocked(), entry.blocked) ||
        static_cast<std::size_t>(in.fields_size()) > entry.fields.size())
        return std::nullopt;
    auto* next = entry.fields.data();
    for (const pb::LedgerEntry::Field& field : in.fields())
        *next++ = {field.counter(), field.value()};
    return entry;
}

std::string Entry::write() const {
    pb::LedgerEntry out;
    writeFlag(removed, *out.mutable_removed());
    writeFlag(blocked, *out.mutable_blocked());
    for (const Field& field : fields) {
        pb::LedgerEntry::Field& added = *out.add_fields();
        added.set_counter(field.counter);
        added.set_value(field.value);
    }
    return out.SerializeAsString();
}

void Entry::merge(const Entry& other) {
    removed.merge(other.removed);
    blocked.merge(other.blocked);
    for (std::size_t i = 0; i < fields.size(); ++i) {
        Field theirs = other.fields.at(i);
        theirs.counter = std::min(theirs.counter, fields.at(i).counter + kLongestLeap);
        fields.at(i) = std::max(fields.at(i), theirs);
    }
}

}  // namespace sotto::ledger

#include "base/date.h"
#include "cli/listing.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

using Text = Result<std::string>;

constexpr auto kPublishPatience = 10s;
constexpr auto kTimePerRecord = 300ms;

Text list(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const RecordEntry& entry : book.records()) {
        Json row = toJson(entry.record);
        row["automatic"] = entry.automatic;
        row["published"] = entry.publishedAt ? Json(formatDate(*entry.publishedAt)) : Json();
        row["state"] = entry.record.isPrivate ? "private"
                       : entry.publishedAt    ? "published " + formatDate(*entry.publishedAt)
                                              : "not yet published";
        rows.push_back(std::move(row));
    }
    return listing(rows, request.json,
                   {"label", "type", "value", "expiry", "state", "shadow", "critical"});
}

Text add(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    NameRecord record = request.record;
    std::tie(record.label, record.type, record.value) = std::tuple_cat(request.operands);
    return noted(book.addRecord(record),
                 {record.isPrivate ? "Added, for you alone."
                                   : "Added. It is published whenever Sotto runs with a relay."});
}

Text remove(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const auto& [label, type, value] = request.operands;
    return noted(book.removeRecords(label, type, value), {"Removed."});
}

/// The running node does the work.
Text awaitPublishing(Phonebook& book, Inbox& inbox, Inbox::Clock::time_point deadline) {
    const auto isOut = [](const RecordEntry& each) {
        return each.record.isPrivate || each.publishedAt;
    };
    while (!std::ranges::all_of(book.records(), isOut)) {
        if (inbox.stopRequested() || Inbox::Clock::now() > deadline) {
            return failure(
                "Sotto is running with this profile, and has not got its records to a relay; start "
                "it with a --peer that answers.");
        }
        inbox.wait(Inbox::Clock::now() + 100ms);
        if (const auto read = book.refresh(); !read) return failure(read.error());
    }
    return noted({}, {"Published."});
}

Text publish(const Request& request, Phonebook& book, Inbox& inbox) {
    if (book.identity().elsewhere) return failure(kElsewhere);
    const auto count = std::ranges::count_if(
        book.records(), [](const RecordEntry& each) { return !each.record.isPrivate; });
    const auto deadline = Inbox::Clock::now() + kPublishPatience + count * kTimePerRecord;
    if (Node::statusOf(request.node.profile)) return awaitPublishing(book, inbox, deadline);
    if (request.node.peers.empty() && !book.privacy().hidesAddress)
        return failure("Publishing needs a relay; give one with --peer.");
    NodeOptions options = withoutPhone(request.node);
    options.phonebook = book;
    const auto node = Node::start(options, inbox.handler());
    if (!node) return failure(node.error());
    while (const auto event = inbox.wait(deadline)) {
        if (std::holds_alternative<NamesPublished>(*event)) return noted({}, {"Published."});
        const auto* notice = std::get_if<Notice>(&*event);
        if (notice != nullptr && notice->topic == Notice::Topic::Profile)
            return failure(notice->message);
    }
    return failure("Not all records came back from a relay; check that it is running.");
}

}  // namespace

std::span<const Action> recordActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List the records of your zone", list},
        {"add", {"LABEL", "TYPE", "VALUE"}, "Add a record; the label @ is the zone itself", add},
        {"remove", {"LABEL", "[TYPE]", "[VALUE]"}, "Remove the records that match", remove},
        {"publish", {}, "Publish them now, at a relay given with --peer", publish}};
    return kActions;
}

}  // namespace sotto::cli

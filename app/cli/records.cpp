#include "base/date.h"
#include "cli/listing.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

using Text = Result<std::string>;

constexpr auto kPublishPatience = 10s;
constexpr auto kTimePerRecord = 300ms;
/// For each of the few labels that go to the Mainline DHT.
constexpr auto kTimeInDht = 4s;
constexpr std::ptrdiff_t kMostInDht = 18;

const char* placeOf(const RecordEntry& entry) {
    if (entry.isInDht) return entry.isAtRelay ? "dht, relay" : "dht";
    return entry.isAtRelay ? "relay" : "this computer";
}

bool isOut(const RecordEntry& entry) {
    return entry.record.isPrivate || entry.publishedAt;
}

Text published(const Phonebook& book) {
    if (std::ranges::all_of(book.records(), isOut)) return noted({}, {"Published."});
    return noted({}, {"Published, except for records that the DHT has no room for. Contacts get "
                      "those from this computer while it runs; see `records list`."});
}

Text list(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const RecordEntry& entry : book.records()) {
        Json row = toJson(entry.record);
        row["automatic"] = entry.automatic;
        row["published"] = entry.publishedAt ? Json(formatDate(*entry.publishedAt)) : Json();
        row["state"] = entry.record.isPrivate ? "private"
                       : entry.publishedAt    ? "published " + formatDate(*entry.publishedAt)
                                              : "not yet published";
        row["where"] = placeOf(entry);
        rows.push_back(std::move(row));
    }
    return listing(rows, request.json,
                   {"label", "type", "value", "expiry", "state", "shadow", "critical", "where"});
}

Text add(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    NameRecord record = request.record;
    std::tie(record.label, record.type, record.value) = std::tuple_cat(request.operands);
    return noted(
        book.addRecord(record),
        {record.isPrivate
             ? "Added, for you alone."
             : "Added. It is published whenever Sotto runs with the rendezvous or a relay."});
}

Text remove(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const auto& [label, type, value] = request.operands;
    return noted(book.removeRecords(label, type, value), {"Removed."});
}

/// The running node does the work.
Text awaitPublishing(Phonebook& book, Inbox& inbox, Inbox::Clock::time_point deadline) {
    while (!std::ranges::all_of(book.records(), isOut)) {
        if (inbox.stopRequested() || Inbox::Clock::now() > deadline) {
            if (std::ranges::any_of(book.records(), &RecordEntry::isInDht)) break;
            return failure(
                "Sotto is running with this profile, and has not got its records to a relay or the "
                "DHT; start it with --rendezvous, or a --peer that answers.");
        }
        inbox.wait(Inbox::Clock::now() + 100ms);
        if (const auto read = book.refresh(); !read) return failure(read.error());
    }
    return published(book);
}

Text publish(const Request& request, Phonebook& book, Inbox& inbox) {
    if (book.identity().elsewhere) return failure(whyElsewhere(book.identity()));
    if (book.identity().isLinked) return failure(Code::NeedsMainComputer);
    const auto count = std::ranges::count_if(
        book.records(), [](const RecordEntry& each) { return !each.record.isPrivate; });
    const auto deadline =
        Inbox::Clock::now() + kPublishPatience + count * kTimePerRecord +
        (request.node.peers.empty() ? std::min(count, kMostInDht) * kTimeInDht : 0s);
    if (Node::statusOf(request.node.profile)) return awaitPublishing(book, inbox, deadline);
    if (request.node.peers.empty() && !request.node.consent.rendezvous &&
        !book.privacy().hidesAddress)
        return failure("Publishing needs --rendezvous, or a relay; give one with --peer.");
    NodeOptions options = withoutPhone(request.node);
    options.phonebook = book;
    const auto node = Node::start(options, inbox.handler());
    if (!node) return failure(node.error());
    while (const auto event = inbox.wait(deadline)) {
        if (std::holds_alternative<NamesPublished>(*event)) return published(book);
        const auto* notice = std::get_if<Notice>(&*event);
        if (notice != nullptr && notice->topic == Notice::Topic::Profile)
            return failure(notice->message);
    }
    return failure(
        "Not all records came back from a relay or the DHT; check that the relay is running, or "
        "try `status --check`.");
}

}  // namespace

std::span<const Action> recordActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List the records of your zone", list},
        {"add", {"LABEL", "TYPE", "VALUE"}, "Add a record; the label @ is the zone itself", add},
        {"remove", {"LABEL", "[TYPE]", "[VALUE]"}, "Remove the records that match", remove},
        {"publish",
         {},
         "Publish them now, with --rendezvous or at a relay given with --peer",
         publish}};
    return kActions;
}

}  // namespace sotto::cli

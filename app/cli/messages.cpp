// The commands `send` and `messages`.
#include "cli/messages.h"

#include <array>
#include <charconv>
#include <cinttypes>
#include <cstdio>
#include <map>
#include <thread>

#include "base/date.h"
#include "cli/console.h"
#include "cli/listing.h"
#include "cli/profile.h"
#include "common/utf8_path.h"

namespace sotto::cli {
namespace {

constexpr auto kSendPatience = 45s;
/// For a long voice message on a slow line.
constexpr auto kPatienceForEachSecond = 1s;
constexpr auto kWordPatience = 12s;
constexpr auto kLookPause = 50ms;

std::string textOf(MessageId id) {
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016" PRIx64, id);
    return digits.data();
}

Result<MessageId> idIn(const std::string& text) {
    MessageId id = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), id, 16);
    if (error == std::errc() && stop == text.data() + text.size()) return id;
    return failure("%1 is no message's id; \"messages\" lists them.", text);
}

std::string summaryOf(const MessageEntry& message) {
    const bool isVoice = message.kind == MessageKind::Voice;
    if (isVoice) return "(a voice message of " + withDecimals(toSeconds(message.length), 1) + " s)";
    std::string line = message.text.empty() ? "(a long text)" : message.text;
    std::replace(line.begin(), line.end(), '\n', ' ');
    return line;
}

Result<std::string> listMessages(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    const std::string& who = request.operands[0].empty() ? request.target : request.operands[0];
    auto found = book.messages(who, request.words.empty() ? SIZE_MAX : 0);
    if (!found) return failure(found.error());
    if (!request.words.empty()) *found = book.findMessages(who, request.words, SIZE_MAX);
    std::map<std::string, std::string> names;
    Json rows = Json::array();
    for (const MessageEntry& message : *found) {
        const auto [name, isNew] = names.try_emplace(message.who);
        if (isNew)
            name->second = book.contact(message.who).map(&ContactEntry::name).value_or(message.who);
        Json row{{"id", textOf(message.id)},
                 {"who", name->second},
                 {"who_id", message.who},
                 {"incoming", message.incoming},
                 {"kind", message.kind == MessageKind::Voice ? "voice" : "text"},
                 {"text", message.text},
                 {"seconds", toSeconds(message.length)},
                 {"time", formatDate(message.time)},
                 {"state", sotto::nameOf(message.state)},
                 {"reason", message.reason ? Json(message.reason->text()) : Json()},
                 {"unread", message.unread}};
        if (!request.json)
            row.update(
                {{"direction", message.incoming ? "from" : "to"}, {"text", summaryOf(message)}});
        rows.push_back(std::move(row));
    }
    return listing(rows, request.json,
                   {"id", "time", "direction", "who", "state", "text", "reason"});
}

Result<std::string> saveMessage(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(idIn(request.operands[0]).and_then([&](MessageId id) {
        return book.saveMessage(id, pathOf(request.operands[1]));
    }),
                 {"Saved."});
}

Result<std::string> removeMessage(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    return noted(
        idIn(request.operands[0]).and_then([&](MessageId id) { return book.removeMessage(id); }),
        {"Removed."});
}

/// Returns the contact's id. Somebody who is named by their invitation becomes one.
Result<std::string> recipientOf(Phonebook& book, const std::string& target) {
    const auto contact = book.contact(target);
    if (contact) return contact->id;
    const auto invited = book.checkInvitation(target);
    if (!invited)
        return failure(target.find("sotto:") == std::string::npos ? contact.error()
                                                                  : invited.error());
    const bool hasFreeName = !invited->claimedName.empty() && !invited->imitates;
    return book.addContact(hasFreeName ? invited->claimedName : invited->fingerprint, target)
        .map([](const AddedContact& added) {
            if (added.change == AddedContact::Change::New)
                printProgress(Message{"Added %1 to your contacts.", {added.name}}.text());
            return added.id;
        });
}

Result<MessageEntry> awaitDelivery(Phonebook& book, Inbox& inbox, MessageId id) {
    auto message = book.message(id);
    const auto deadline = Inbox::Clock::now() + kSendPatience +
                          (message ? message->length / 1s : 0) * kPatienceForEachSecond;
    while (message && message->isBeingSent && !inbox.stopRequested() &&
           Inbox::Clock::now() < deadline) {
        inbox.wait(Inbox::Clock::now() + kLookPause);
        message = book.refresh().and_then([&] { return book.message(id); });
    }
    return message;
}

}  // namespace

std::span<const Action> messageActions() {
    static const std::vector<Action> kActions{
        {"list", {"[WHO]"}, "List messages, the latest last", listMessages},
        {"save", {"ID", "FILE"}, "Write a text, or a voice message as a sound file", saveMessage},
        {"remove", {"ID"}, "Delete a message from this profile", removeMessage}};
    return kActions;
}

Exit send(const Request& request, Inbox& inbox) {
    const bool isVoice = !request.file.empty();
    const auto voice = isVoice ? Phonebook::readVoice(request.file)
                               : Phonebook::checkText(request.words).map([] { return Bytes(); });
    if (!voice) return fail(voice.error());
    auto book = phonebookOf(request);
    if (!book) return fail(book.error());
    if (book->identity().elsewhere) return fail(whyElsewhere(book->identity()));
    const auto who = recipientOf(*book, request.target);
    if (!who) return fail(who.error());

    // A node that runs with the profile already delivers it.
    NodeOptions options = withoutPhone(request.node);
    options.phonebook = *book;
    const auto node = Node::start(options, inbox.handler());
    if (!node && node.error().code != Code::ProfileInUse) return fail(node.error());

    const auto message =
        (isVoice ? book->sendVoice(*who, *voice, options.hops > 0)
                 : book->sendText(*who, request.words, options.hops > 0))
            .and_then([&](MessageId id) { return awaitDelivery(*book, inbox, id); });
    if (!message) return fail(message.error());
    if (message->state == MessageState::Failed)
        return fail(message->reason.value_or(Message{"It was not delivered."}));
    if (message->reason) printProgress(message->reason->text());
    if (message->state == MessageState::Left) printProgress("It has been left for them.");
    if (message->state == MessageState::Waiting)
        printProgress(message->reason ? "It is queued until that changes."
                                      : "It is queued, and goes when Sotto runs at both ends.");
    const char* result = message->state == MessageState::Delivered ? "delivered" : "waiting";
    return finishWith(request.json ? onOneLine({{"result", result},
                                                {"id", textOf(message->id)},
                                                {"state", sotto::nameOf(message->state)}})
                                   : result);
}

std::string describe(const MessageArrived& arrived) {
    const MessageEntry& message = arrived.message;
    const std::string who = nameOf(arrived.person);
    if (message.kind == MessageKind::MissedCall)
        return Message{"A missed call from %1, at %2.", {who, formatDate(message.time)}}.text();
    if (message.state == MessageState::Waiting)
        return Message{"A message from %1 is on its way: %2", {who, summaryOf(message)}}.text();
    return Message{"A message from %1: %2", {who, summaryOf(message)}}.text();
}

void awaitWordOfCall(Node& node) {
    // The word reaches the profile a moment after the call has ended.
    constexpr auto kUntilQueued = 400ms;
    const auto began = Inbox::Clock::now();
    bool wasSending = false;
    while (Inbox::Clock::now() < began + (wasSending ? kWordPatience : kUntilQueued)) {
        const bool isSending = node.phonebook().isSending();
        if (wasSending && !isSending) break;
        wasSending = isSending;
        std::this_thread::sleep_for(kLookPause);
    }
}

}  // namespace sotto::cli

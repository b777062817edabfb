#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "cli/console.h"
#include "cli/listing.h"
#include "cli/profile.h"

namespace sotto::cli {
namespace {

using Text = Result<std::string>;

/// For two new nodes to meet through the rendezvous. It begins again with each change that comes.
constexpr auto kSyncPatience = 45s;
constexpr auto kListPatience = 40s;

Text listComputers(const Request& request, Phonebook& book, Inbox& /*inbox*/) {
    Json rows = Json::array();
    for (const ComputerEntry& entry : book.computers())
        rows.push_back({{"name", entry.name},
                        {"id", entry.id},
                        {"main", entry.isMain},
                        {"this", entry.isThis}});
    if (book.identity().elsewhere) printProgress(whyElsewhere(book.identity()).text());
    return listing(rows, request.json, {"name", "id", "main", "this"});
}

bool canPublish(const NodeOptions& options, const Phonebook& book) {
    return !options.peers.empty() || options.usesSeeds || options.consent.rendezvous ||
           book.privacy().hidesAddress;
}

/// Null if the profile's node is running already, and so does the work.
Result<std::unique_ptr<Node>> startUnlessRunning(NodeOptions options, const Phonebook& book,
                                                 Inbox& inbox) {
    options.phonebook = book;
    options.watchesPresence = true;  // so that contacts who are on hear of it at once
    auto node = Node::start(withoutPhone(options), inbox.handler());
    if (!node && node.error().code == Code::ProfileInUse) return nullptr;
    return node;
}

bool awaitPublishedList(Phonebook& book, Inbox& inbox) {
    const auto deadline = Inbox::Clock::now() + kListPatience;
    while (book.refresh() && !book.areComputersPublished() && !inbox.stopRequested() &&
           Inbox::Clock::now() < deadline)
        inbox.wait(Inbox::Clock::now() + 100ms);
    return book.areComputersPublished();
}

/// Returns the name of the other computer.
Text runLinking(const Request& request, const Phonebook& book, Inbox& inbox,
                const std::string& code) {
    NodeOptions options = request.node;
    options.phonebook = book;
    const auto node = Node::startLinking(options, {code, request.computerName, request.confirmed},
                                         inbox.handler());
    if (!node) return failure(node.error());
    while (const auto event = inbox.wait()) {
        const auto* change = std::get_if<LinkingChanged>(&*event);
        if (change == nullptr) continue;
        if (change->error) return failure(*change->error);
        if (change->step == LinkingChanged::Step::Linked) return change->name;
        if (change->step == LinkingChanged::Step::Comparing) {
            printProgress("Check words: " + change->checkWords);
            if (request.confirmed) continue;
            printProgress("Does the other computer show the same words? (yes/no)");
            const std::string typed = typedLine(inbox).value_or("");
            (*node)->confirmLinking(typed.starts_with('y') || typed.starts_with('Y'));
        } else if (code.empty()) {
            printProgress(
                "On the other computer, run \"sotto-cli computers join\" with this code, or type "
                "it into the window. It works once, for ten minutes.");
            printResult(request.json ? onOneLine({{"code", change->code}}) : change->code);
        } else {
            printProgress("Looking for the computer that shows this code...");
        }
    }
    return failure("It was stopped before the computers were linked.");
}

bool awaitInStep(const Phonebook& book, const std::string& name, Inbox& inbox) {
    const auto computers = book.computers();
    const auto other = std::ranges::find(computers, name, &ComputerEntry::name);
    auto deadline = Inbox::Clock::now() + kSyncPatience;
    while (const auto event = other != computers.end() ? inbox.wait(deadline) : std::nullopt) {
        const auto* change = std::get_if<ComputersChanged>(&*event);
        if (change != nullptr && std::ranges::count(change->inStep, other->id) > 0) return true;
        // A large profile takes as long as it takes, while the other computer is there.
        if (change != nullptr)
            deadline = Inbox::Clock::now() +
                       (std::ranges::count(change->online, other->id) > 0 ? 1h : kSyncPatience);
    }
    return false;
}

Text linkWith(const Request& request, Phonebook& book, Inbox& inbox, const std::string& code) {
    const Text name = runLinking(request, book, inbox, code);
    if (!name) return name;
    printProgress(Message{"Linked with %1.", {*name}}.text());
    inbox.drain();
    NodeOptions options = request.node;
    options.consent.lan = !options.friendsOnly;
    const auto node = startUnlessRunning(options, book, inbox);
    const bool isInStep = node && *node && awaitInStep(book, *name, inbox);
    if (node && code.empty() && canPublish(options, book)) awaitPublishedList(book, inbox);
    return noted(
        {}, {isInStep
                 ? "Both now have your contacts, calls and messages."
                 : "They exchange your contacts, calls and messages whenever Sotto runs on both."});
}

Text addComputer(const Request& request, Phonebook& book, Inbox& inbox) {
    return linkWith(request, book, inbox, {});
}

Text joinComputer(const Request& request, Phonebook& book, Inbox& inbox) {
    if (request.operands[0].empty()) return failure(Code::NotALinkingCode);
    return linkWith(request, book, inbox, request.operands[0]);
}

Text removeComputer(const Request& request, Phonebook& book, Inbox& inbox) {
    if (!request.confirmed)
        return failure(
            "That computer will no longer ring, call or get messages as you; add --yes to remove "
            "it.");
    if (const auto removed = book.removeComputer(request.operands[0]); !removed)
        return failure(removed.error());
    printProgress(
        "Removed. It keeps the contacts, calls and messages that it had, and your invitation, "
        "which \"identity withdraw\" replaces. "
        "If it ever had your recovery code or was your main computer, it has your key too, and "
        "only \"identity revoke\" stops a thief.");
    const auto node = startUnlessRunning(request.node, book, inbox);
    if (!node) return failure(node.error());
    const bool mayPublish = !*node || canPublish(request.node, book);
    if (mayPublish) printProgress("Waiting up to 40 s for that to be published...");
    if (!mayPublish || !awaitPublishedList(book, inbox))
        return failure(
            "That is not yet published, so only contacts who meet one of your other computers "
            "refuse the removed one; run \"records publish\" with --rendezvous, or a --peer that "
            "answers.");
    return noted({}, {"Published."});
}

}  // namespace

std::span<const Action> computerActions() {
    static const std::vector<Action> kActions{
        {"list", {}, "List the computers of this identity", listComputers},
        {"add", {}, "Show a code with which another computer joins", addComputer},
        {"join", {"CODE"}, "Become a computer of the identity that shows the code", joinComputer},
        {"remove", {"NAME"}, "Cut one off, and publish that", removeComputer}};
    return kActions;
}

}  // namespace sotto::cli

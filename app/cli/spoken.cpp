#include "cli/spoken.h"

namespace sotto::cli {
namespace {

template <typename Answer>
Result<std::string> askGuest(NodeOptions options, Inbox& inbox, std::string Answer::*wanted,
                             const std::function<Result<>(Node&)>& ask) {
    options.asGuest = true;
    const auto node = Node::start(withoutPhone(options), inbox.handler());
    if (!node) return failure(node.error());
    if (const auto asked = ask(**node); !asked) return failure(asked.error());
    while (const auto event = inbox.wait()) {
        const auto* answer = std::get_if<Answer>(&*event);
        if (answer == nullptr) continue;
        if (!answer->error) return answer->*wanted;
        if (answer->error->code != Code::WordsNeedRendezvous) return failure(*answer->error);
        return failure(
            "A spoken invitation is kept in the BitTorrent DHT; allow that with --rendezvous.");
    }
    return failure("It was stopped before it had an answer.");
}

}  // namespace

Result<std::string> leaveInvitation(const Request& request, Inbox& inbox, const std::string& link) {
    return askGuest(request.node, inbox, &InvitationLeft::words,
                    [&](Node& node) { return node.leaveInvitation(link); });
}

Result<std::string> fetchInvitation(const Request& request, const Phonebook& book, Inbox& inbox,
                                    const std::string& words) {
    if (auto checked = Node::checkWords(words); !checked) return checked;
    NodeOptions options = request.node;
    options.phonebook = book;
    return askGuest(options, inbox, &InvitationFetched::link,
                    [&](Node& node) { return node.fetchInvitation(words); });
}

}  // namespace sotto::cli

#include <map>

#include "cli/breakdown.h"
#include "cli/console.h"
#include "cli/groups.h"
#include "cli/listing.h"
#include "cli/messages.h"
#include "cli/profile.h"
#include "cli/prompt.h"
#include "cli/report_file.h"

namespace sotto::cli {
namespace {

constexpr const char* kHelp = R"(/address       Show your link
/call TARGET   Call a contact, a name or a link; a call in progress goes on hold
/send WHO TEXT Send a text to a contact; in a call, WHO may be left out
/reply LINK    Try for ten minutes to meet someone who does the same with your link
/accept        Take the call that rings; a call in progress goes on hold
/suspend [N]   Put the call on hold
/resume [N]    Go back to a call on hold
/cancel [N]    Hang up, or decline the call that rings
/add TARGET    Ring one more into the call
/remove N      Remove the member with that number; /status shows it
/offer N       Offer that member to become contacts
/merge         Make one call of your two
/transfer [TARGET]  Hand the call on to TARGET, or to your other call
/rejoin        Go back into the group that you have left
/move          Bring the call that another of your computers has here
/mute          Turn your microphone off, or on again
/default       Use the default device in place of one that has gone
/status        Show your calls, with their numbers N
/contacts      Show your contacts, and who is online
/quit          Hang up and leave)";

constexpr std::array kStates{"calling",   "ringing there", "ringing here", "connecting",
                             "connected", "reconnecting",  "on hold",      "put on hold by them"};
constexpr std::array kMemberStates{"being rung",   "connecting", "connected",
                                   "reconnecting", "on hold",    "blocked"};
constexpr std::array kPresences{"", ": offline", ": has not added you yet", ": online"};

std::string_view trimmed(std::string_view text) {
    const std::size_t begin = std::min(text.find_first_not_of(" \t\r\n"), text.size());
    return text.substr(begin, text.find_last_not_of(" \t\r\n") + 1 - begin);
}

class Console {
public:
    Console(const Request& request, Node& node, Inbox& inbox)
        : request_(request), node_(node), inbox_(inbox) {}

    void run() {
        prompt_.say("Ready for calls. Type /help for the commands.");
        for (auto line = prompt_.read(); line && !catchUp() && obey(trimmed(*line));)
            line = prompt_.read();
    }

private:
    /// True if the program is to stop.
    bool catchUp() {
        for (const Event& event : inbox_.drain()) {
            if (const auto* change = std::get_if<CallChanged>(&event)) {
                if (const auto weakness = weaknessOf(*change);
                    weakness && calls_[change->call].protection != change->protection)
                    prompt_.say(*weakness);
                calls_[change->call] = *change;
                const bool rings = change->state == CallState::RingingHere;
                prompt_.say(describe(*change) + (rings ? ". /accept or /cancel?" : "."));
            } else if (const auto* end = std::get_if<CallEnded>(&event)) {
                onEnded(*end);
            } else if (const auto* devices = std::get_if<DevicesChanged>(&event)) {
                const bool canSwitch =
                    !(devices->microphone.substitute + devices->speaker.substitute).empty();
                prompt_.say(cli::describe(*devices) +
                            (canSwitch ? " /default takes the system's default." : ""));
            } else if (const auto* notice = std::get_if<Notice>(&event)) {
                prompt_.say(notice->message.text());
            } else if (const auto* asked = std::get_if<ContactRequested>(&event)) {
                prompt_.say(nameOf(asked->person) +
                            " asks to become a contact; see \"contacts requests\".");
            } else if (const auto* group = std::get_if<GroupChanged>(&event)) {
                for (const std::string& line : members_.linesFor(*group)) prompt_.say(line);
            } else if (const auto* arrived = std::get_if<MessageArrived>(&event)) {
                prompt_.say(cli::describe(*arrived));
            } else if (const auto* elsewhere = std::get_if<CallElsewhere>(&event);
                       elsewhere != nullptr && elsewhere->isOn && calls_.empty()) {
                prompt_.say(Message{"%1 is in a call with %2. /move brings it here.",
                                    {elsewhere->computer, nameOf(elsewhere->person)}}
                                .text());
            } else if (const auto* seen = std::get_if<PresenceChanged>(&event)) {
                presences_[seen->id] = seen->presence;
            }
        }
        tellOfSent();
        return inbox_.stopRequested();
    }

    void onEnded(const CallEnded& end) {
        calls_.erase(end.call);
        members_.forget(end.call);
        if (calls_.empty()) muted_ = false;
        prompt_.say("Call " + std::to_string(end.call) + " ended. " + end.reason.text());
        if (const auto written = writeReportFile(request_.report, end.report); !written) {
            prompt_.say(written.error().text());
        }
    }

    static std::string describe(const CallChanged& call) {
        return Message{"Call %1 with %2: %3",
                       {std::to_string(call.call), nameOf(call.person),
                        kStates[static_cast<std::size_t>(call.state)]}}
            .text();
    }

    /// Acts on the call with that number, or else the latest in the first state that any has.
    void onCall(std::string_view number, void (Node::*act)(CallId),
                std::initializer_list<CallState> states, const char* none) {
        for (const CallState state : states) {
            for (auto entry = calls_.rbegin(); entry != calls_.rend(); ++entry) {
                if (entry->second.state == state &&
                    (number.empty() || number == std::to_string(entry->first))) {
                    return (node_.*act)(entry->first);
                }
            }
        }
        prompt_.say(none);
    }

    /// A name may have spaces, so the longest beginning of the line that is one counts.
    void sendText(std::string_view line) {
        Phonebook& book = node_.phonebook();
        const bool isWithOne =
            calls_.size() == 1 && members_.membersOf(calls_.begin()->first).size() < 2;
        std::string who = isWithOne ? calls_.begin()->second.person.id : "";
        std::string_view text = line;
        for (std::size_t end = line.find(' '); end != std::string_view::npos;
             end = line.find(' ', end + 1)) {
            const auto contact = book.contact(line.substr(0, end));
            if (!contact) continue;
            who = contact->id;
            text = line.substr(end);
        }
        if (who.empty())
            return prompt_.say("That begins with no contact's name. Give one, and then the text.");
        const auto id = book.sendText(who, text, request_.node.hops > 0);
        if (!id) return prompt_.say(id.error().text());
        sending_[*id] = book.contact(who).map(&ContactEntry::name).value_or(who);
    }

    void tellOfSent() {
        std::erase_if(sending_, [&](const auto& each) {
            const auto message = node_.phonebook().message(each.first);
            if (message && message->isBeingSent) return false;
            if (message)
                prompt_.say(Message{"Text to %1: %2. %3",
                                    {each.second, nameOf(message->state),
                                     message->reason ? message->reason->text() : ""}}
                                .text());
            return true;
        });
    }

    void changeGroup(std::string_view command, std::string_view operand) {
        if (calls_.empty()) return prompt_.say("There is no call.");
        const auto isHeld = [](const auto& each) {
            return each.second.state == CallState::Held ||
                   each.second.state == CallState::RingingHere;
        };
        const CallId front = std::ranges::min_element(calls_, {}, isHeld)->first;
        if (command == "/remove" || command == "/offer") {
            const auto members = members_.membersOf(front);
            const auto named = std::ranges::find_if(members, [&](const Member& each) {
                return operand == std::to_string(each.number) || operand == each.person.name;
            });
            if (named == members.end())
                return prompt_.say("There is no such member; /status lists them.");
            return command == "/offer" ? node_.offerContact(front, named->number)
                                       : node_.removeMember(front, named->number);
        }
        if (command == "/merge" || (command == "/transfer" && operand.empty())) {
            if (calls_.size() < 2) return prompt_.say("That needs two calls.");
            return node_.merge(calls_.begin()->first, calls_.rbegin()->first,
                               command == "/transfer");
        }
        if (operand.empty()) return prompt_.say("Whom? Give a contact, a name or a link.");
        const auto asked =
            command == "/add" ? node_.add(front, operand) : node_.transfer(front, operand);
        if (!asked) prompt_.say(asked.error().text());
    }

    void showStatus() {
        if (calls_.empty()) prompt_.say("No calls.");
        for (const auto& [id, call] : calls_) {
            prompt_.say(describe(call));
            for (const Member& member : members_.membersOf(id))
                prompt_.say(Message{"  %1. %2: %3%4",
                                    {std::to_string(member.number), nameOf(member),
                                     kMemberStates[static_cast<std::size_t>(member.state)],
                                     member.isMuted ? ", muted" : ""}}
                                .text());
        }
        const auto report = node_.snapshot();
        if (report && report->incoming.mouthToEar.known()) prompt_.say(delaySummary(*report));
    }

    void showContacts() {
        const auto contacts = node_.phonebook().contacts();
        if (contacts.empty()) prompt_.say("No contacts; \"sotto-cli contacts add\" adds one.");
        for (const ContactEntry& contact : contacts) {
            prompt_.say(contact.name +
                        kPresences[static_cast<std::size_t>(presences_[contact.id])]);
        }
    }

    /// False to leave.
    bool obey(std::string_view line) {
        using enum CallState;
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        const std::string_view rest = trimmed(line.substr(word.size()));
        if (word == "/help") {
            prompt_.say(kHelp);
        } else if (word == "/address") {
            prompt_.say(node_.link());
        } else if (word == "/call" && !rest.empty()) {
            if (const auto call = node_.callGroup({std::string(rest)}); !call)
                prompt_.say(call.error().text());
        } else if (word == "/send") {
            sendText(rest);
        } else if (word == "/add" || word == "/remove" || word == "/offer" || word == "/merge" ||
                   word == "/transfer") {
            changeGroup(word, rest);
        } else if (word == "/rejoin") {
            std::ignore = node_.rejoin();
        } else if (word == "/move") {
            node_.takeCall();
        } else if (word == "/reply") {
            const auto taken = node_.awaitReply(rest);
            prompt_.say(taken ? "Trying for ten minutes." : taken.error().text());
        } else if (word == "/accept") {
            onCall(rest, &Node::accept, {RingingHere}, "No call is ringing.");
        } else if (word == "/suspend") {
            onCall(rest, &Node::hold, {Connected, Reconnecting, Connecting, HeldThere},
                   "There is no call to put on hold.");
        } else if (word == "/resume") {
            onCall(rest, &Node::resume, {Held}, "You have no call on hold.");
        } else if (word == "/cancel") {
            onCall(rest, &Node::hangUp,
                   {RingingHere, Dialling, RingingThere, Connected, Reconnecting, Connecting,
                    HeldThere, Held},
                   "There is no such call.");
        } else if (word == "/mute") {
            node_.setMuted(muted_ = !muted_ && !calls_.empty());
            prompt_.say(calls_.empty() ? "There is no call." : muted_ ? "Muted." : "Not muted.");
        } else if (word == "/default") {
            node_.useDefaultDevices();
        } else if (word == "/status") {
            showStatus();
        } else if (word == "/contacts") {
            showContacts();
        } else if (!word.empty() && word != "/quit") {
            prompt_.say(word == "/call" ? "Whom? Give a contact, a name or a link."
                                        : "That is no command; /help lists them.");
        }
        return word != "/quit";
    }

    const Request& request_;
    Node& node_;
    Inbox& inbox_;
    Prompt prompt_{[this] { return catchUp(); }};
    std::map<CallId, CallChanged> calls_;
    std::map<std::string, Presence> presences_;
    std::map<MessageId, std::string> sending_;  ///< with the recipient's name
    MemberNews members_;
    bool muted_ = false;
};

}  // namespace

Exit phone(const Request& request, Inbox& inbox) {
    if (const auto writable = checkReportFile(request.report); !writable)
        return fail(writable.error());
    NodeOptions options = request.node;
    options.callWaiting = options.watchesPresence = true;
    const auto node = Node::start(options, inbox.handler());
    if (!node) return fail(node.error());
    if (const IdentityEntry me = (*node)->phonebook().identity(); me.elsewhere)
        printProgress(whyElsewhere(me).text());
    Console(request, **node, inbox).run();
    return Exit::Done;
}

}  // namespace sotto::cli

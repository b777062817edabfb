#include "services/messages/exchange.h"

#include <algorithm>

#include "base/proto_packet.h"
#include "base/token_bucket.h"
#include "identity/names/label.h"
#include "services/messages/note_edits.h"
#include "services/messages/sealing.h"
#include "sotto_messages.pb.h"

namespace sotto {
namespace {

using messages::Frame;
using signals::IdentityProof;

constexpr std::size_t kMaxGreetingBytes = 4000;
/// Messages that have been sent and not yet confirmed.
constexpr std::size_t kWindow = 8;
/// An honest peer stays far below this, even while our disk is slow.
constexpr long kMaxChanges = 64;
/// So that a contact cannot push everything else out of the history.
constexpr Rate kMissedCalls{10, 10min};

}  // namespace

void Exchange::change(std::function<void(Identity&, const Computer&)> edit) {
    if (changes_.use_count() > kMaxChanges) return link_.end();
    context_.change(other_->zone, [other = *other_, edit = std::move(edit),
                                   counted = changes_](Identity& me) { edit(me, other); });
}

void Exchange::sendProof(TimePoint now, IdentityProof::Role role, std::string line) {
    const Contact* contact = context_.me().contact(other_->zone);
    if (contact == nullptr) return link_.end();
    // A device that its owner has not signed for is told nothing.
    const bool isTheirs =
        isProven_ ||
        (contact->proven && (!other_->isMain() || contact->link.peer == link_.channel().peer()));
    const CallPolicy& policy = context_.policy;
    auto proof = IdentityProof::make(role, context_.me().signer(), link_.channel(),
                                     context_.hasPassingKey ? policy.nameAlone()
                                     : isTheirs             ? policy.ownLink(true)
                                                            : policy.linkForHint(),
                                     contact->link.token);
    proof.isPassing = context_.hasPassingKey;
    if (isTheirs && !proof.isPassing) proof.bell = policy.bellFor(other_->zone);
    Frame frame;
    frame.mutable_greeting()->set_proof(asString(signals::encode(proof)));
    if (isTheirs) frame.mutable_greeting()->set_line(std::move(line));
    link_.send(now, frame.SerializeAsString());
}

void Exchange::greet(TimePoint now) {
    // The line would reach a computer that may have been removed, or in a tunnel that is weaker.
    const bool mayTell = other_->isMain() && context_.policy.protectionOf(now, link_.channel()) !=
                                                 Protection::LostThere;
    sendProof(now, IdentityProof::Role::Hello,
              mayTell ? edits::firstLineFor(context_.me(), other_->zone).second : "");
}

void Exchange::explain(Code reason) const {
    context_.change(other_->zone, [other = *other_, reason](Identity& me) {
        edits::changeWaiting(me, other.zone,
                             [&](StoredMessage& message) { message.reason = reason; });
    });
}

void Exchange::onGreeting(TimePoint now, const Frame& frame) {
    using Standing = CallPolicy::Standing;
    const auto signal = signals::decode(asBytes(frame.greeting().proof()));
    const IdentityProof* proof =
        proofIn(signal, isOurs_ ? IdentityProof::Role::Welcome : IdentityProof::Role::Hello);
    const auto link = proof != nullptr ? proof->check(link_.channel()) : std::nullopt;
    if (!link || (isOurs_ && link->zone != other_->zone)) {
        if (isOurs_ && frame.has_greeting() && !signal) explain(Code::RecipientHasNotAdded);
        return link_.end();
    }
    if (proof->credential) context_.policy.lists().take(now, proof->zone, proof->credential->list);
    const Standing standing = context_.policy.standingOf(*proof);
    if (standing != Standing::Contact) {
        if (standing == Standing::Invited)
            context_.policy.noteRequest(now, *link,
                                        cleanName(frame.greeting().line(), edits::kMaxLineBytes));
        // Whoever is blocked gets the same answer, and so cannot tell.
        Frame refusal;
        refusal.mutable_greeting();
        link_.send(now, refusal.SerializeAsString());
        return link_.close(now);
    }
    if (context_.policy.protectionOf(now, link_.channel()) == Protection::LostThere) {
        // Notes still pass, on the chain that was agreed before.
        context_.policy.warnOfClassical(
            link_.channel().peer(), {Code::ProtectionLost, {describe(context_.me(), *link).name}});
        context_.expectedNotes.insert(proof->computer());
        return link_.end();
    }
    other_ = proof->computer();
    isProven_ = true;
    context_.policy.learn(now, *link, proof->bell);
    if (!isOurs_) sendProof(now, IdentityProof::Role::Welcome, {});
    if (!context_.me().conversations.contains(*other_))
        change([](Identity& me, const Computer& other) {
            edits::changeConversation(me, other, [](Conversation&) {});
        });
}

void Exchange::sendWaiting(TimePoint now) {
    Frame waiting;
    auto& ids = *waiting.mutable_waiting();
    for (const auto& key : context_.me().messages.waiting(other_->zone, false))
        ids.add_ids(context_.me().messages.entries().at(key).id);
    link_.send(now, waiting.SerializeAsString());
}

void Exchange::onChains(const Frame& frame) {
    const Frame::Chains& chains = frame.chains();
    theyReadAt_ = chains.reads_at();
    const auto offer = Hash::from(asBytes(chains.offer()));
    if (offer && std::exchange(theirOffer_, *offer) != *offer)
        change(
            [offer](Identity& me, const Computer& other) { edits::takeOffer(me, other, *offer); });
    if (std::exchange(theyWriteAt_, chains.writes_at()) == chains.writes_at()) return;
    ourOffer_ = context_.entropy();
    change([at = theyWriteAt_, offer = ourOffer_, session = chains.session(),
            isHybrid = link_.channel().isHybrid()](Identity& me, const Computer& other) {
        edits::alignReading(me, other, at, offer, isHybrid);
        edits::changeConversation(me, other, [&](Conversation& conversation) {
            conversation.session = std::max(conversation.session, session);
            conversation.knowsUs = true;
        });
    });
}

void Exchange::onEntry(TimePoint now, const Frame& frame) {
    const messages::Entry& entry = frame.entry();
    const Identity& me = context_.me();
    const bool isSound = edits::isSound(entry) && entry.parcel_key().empty();
    const MessageId id = edits::localIdOf(me, other_->zone, entry.id());
    const bool isKnown = me.messages.find(id) != nullptr || edits::hasReceived(me, id);
    *context_.dropped += isSound ? 0 : 1;
    if (!isSound || (!isKnown && !entry.body().empty() &&
                     !me.messages.hasRoom(other_->zone, entry.body().size()))) {
        Frame refusal;
        refusal.mutable_refused()->add_ids(entry.id());
        return link_.send(now, refusal.SerializeAsString());
    }
    if (unconfirmed_.size() >= kWindow) return link_.end();
    if (entry.kind() == static_cast<unsigned>(MessageKind::MissedCall) && !isKnown &&
        !kMissedCalls.take(now, context_.missedCalls[other_->zone]))
        return link_.end();
    unconfirmed_.insert(entry.id());
    change([entry, date = context_.date()](Identity& own, const Computer& other) {
        edits::takeEntry(own, other.zone, entry, date);
    });
}

void Exchange::onIds(const Frame& frame) {
    change([frame, date = context_.date()](Identity& me, const Computer& other) {
        for (const MessageId id : frame.received().ids()) edits::settle(me, other.zone, id);
        for (const MessageId id : frame.refused().ids())
            edits::settle(me, other.zone, id, Code::RecipientFull);
        if (!frame.has_waiting()) return;
        for (const auto& key : me.messages.waiting(other.zone, true)) {
            StoredMessage announced = me.messages.entries().at(key);
            if (std::ranges::count(frame.waiting().ids(), announced.sendersId) > 0) continue;
            // Another of their computers may have announced it.
            if (me.computersOf(other.zone).size() > 1 &&
                date - announced.time < Conversation::kNoteLife)
                continue;
            announced.state = MessageState::Failed;
            announced.reason = Code::MessageWithdrawn;
            announced.parcelKey.reset();
            me.messages.set(key, std::move(announced));
        }
    });
}

void Exchange::receive(TimePoint now, ByteView piece) {
    const auto bytes =
        link_.receive(now, piece, isProven_ ? FrameLink::kMaxFrameBytes : kMaxGreetingBytes);
    Frame frame;
    if (!bytes) return;
    if (!parseInto(frame, *bytes) || (!frame.has_entry() && bytes->size() > kMaxGreetingBytes)) {
        ++*context_.dropped;
        link_.end();
    } else if (!isProven_) {
        onGreeting(now, frame);
    } else if (frame.has_chains()) {
        onChains(frame);
    } else if (!isCleared_ && !frame.has_waiting()) {
        link_.end();
    } else if (frame.has_entry()) {
        onEntry(now, frame);
    } else if (frame.has_received() || frame.has_refused() || frame.has_waiting()) {
        onIds(frame);
    } else {
        ++*context_.dropped;
    }
}

void Exchange::sendChains(TimePoint now, const Conversation& conversation) {
    Frame frame;
    Frame::Chains& chains = *frame.mutable_chains();
    const Conversation::Reading& latest = conversation.readings.back();
    chains.set_writes_at(sealing::tagOf(conversation.writing));
    chains.set_session(conversation.session);
    if (conversation.readings.size() == 1 && latest.isFresh)
        chains.set_reads_at(sealing::tagOf(latest.chain));
    if (latest.chain == ourOffer_) chains.set_offer(asString(ourOffer_.bytes));
    const std::string bytes = frame.SerializeAsString();
    if (std::exchange(chainsSent_, bytes) != bytes) link_.send(now, bytes);
}

void Exchange::sendReceipts(TimePoint now, const Conversation& conversation) {
    Frame frame;
    std::erase_if(unconfirmed_, [&](MessageId id) {
        if (!edits::hasReceived(context_.me(), edits::localIdOf(context_.me(), other_->zone, id)))
            return false;
        frame.mutable_received()->add_ids(id);
        return true;
    });
    if (frame.has_received()) link_.send(now, frame.SerializeAsString());
    // They send again what our notes would have confirmed, and those are no longer needed.
    const bool isInStep = theyReadAt_ == sealing::tagOf(conversation.writing);
    if (!isInStep || std::exchange(hasClearedReceipts_, true) ||
        (!conversation.owesReceipt && conversation.notes.empty()))
        return;
    change([tag = theyReadAt_](Identity& me, const Computer& other) {
        edits::changeConversation(me, other, [&](Conversation& own) {
            if (sealing::tagOf(own.writing) == tag) own.notes.clear();
            own.owed.clear();
            own.owesReceipt = false;
        });
    });
}

void Exchange::sendEntries(TimePoint now) {
    const MessageLog& log = context_.me().messages;
    std::erase_if(sent_,
                  [&](MessageId id) { return log.find(id) == nullptr || !log.find(id)->waits(); });
    for (const MessageLog::Key& key : log.waiting(other_->zone, false)) {
        if (sent_.size() >= kWindow || !link_.hasRoom()) return;
        const StoredMessage& message = log.entries().at(key);
        if (!sent_.insert(message.id).second) continue;
        Frame frame;
        edits::writeEntry(message, true, *frame.mutable_entry());
        link_.send(now, frame.SerializeAsString());
    }
}

void Exchange::pump(TimePoint now) {
    if (other_ && (!context_.admits(other_->zone) || context_.isRemoved(*other_))) link_.end();
    if (awaitsClearing() && !link_.hasEnded() && context_.isCleared(now, *other_)) {
        isCleared_ = true;
        sendWaiting(now);
    }
    const Conversation* conversation =
        isCleared_ ? context_.me().conversations.find(*other_) : nullptr;
    if (conversation == nullptr || link_.hasEnded()) return;
    sendChains(now, *conversation);
    sendReceipts(now, *conversation);
    // By then they have forgotten every key that could open our earlier notes.
    if (theyReadAt_ == sealing::tagOf(conversation->writing)) sendEntries(now);
}

}  // namespace sotto

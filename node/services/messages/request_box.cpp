#include "services/messages/request_box.h"

#include <algorithm>

#include "base/wire.h"
#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "services/messages/note_edits.h"
#include "services/messages/request.h"
#include "services/messages/sealing.h"

namespace sotto {
namespace {

constexpr Duration kBoxPause = 6h;
constexpr Duration kShortestBoxPause = 1min;
constexpr Duration kPauseWhileSilent = 1s;
constexpr Duration kPauseAfterARequest = 5s;
constexpr WallTime kRequestPause = 1h;
constexpr unsigned kMaxMisses = 6;

/// A request is sealed like a first note, on a chain that all holders of the invitation know.
Hash chainAt(const ZoneKey& owner, const InvitationToken& token, std::uint8_t place) {
    return hash({asBytes("Sotto request"), owner.bytes, {&place, 1}}, token.bytes);
}

// An item's sequence number is the hour of its writing, and below that a mark of the writer.
constexpr std::int64_t kMarks = 1 << 16;

std::int64_t markOf(const Hash& secret) {
    return Reader(hash({asBytes("Sotto request mark")}, secret.bytes).bytes).u16();
}

}  // namespace

void RequestReader::look(TimePoint now) {
    // Requests are sealed to the zone's key.
    if (context_.mainline() == nullptr || context_.me().linked) return;
    dueAt_ = std::min(dueAt_, std::max(now, mayLookAt_));
    deadline_ = std::min(deadline_, dueAt_);
}

void RequestReader::take(TimePoint now, ByteView content) {
    const Identity& me = context_.me();
    auto request = readRequest(me, content);
    if (!request) {
        ++*context_.dropped;
        return;
    }
    const ZoneKey zone = request->link.zone.value_or(ZoneKey());
    if (me.blocked.contains(zone) || context_.directory.isRevoked(zone) || zone == me.zone() ||
        context_.policy.lists().isWithdrawn(zone, request->link.credential()))
        return;
    const bool isNew = !me.messages.remembered.contains(request->id);
    request->link.name = cleanName(request->link.name, ContactUri::kMaxNameBytes);
    if (isNew && !me.contacts.contains(zone) &&
        !context_.policy.noteRequest(now, request->link, request->line))
        return look(now);
    // So that it does not come back once they have been added and removed.
    if (isNew)
        context_.directory.change(me.zone(),
                                  [id = request->id, date = context_.date()](Identity& own) {
                                      own.messages.remember(id, date);
                                  });
    if (me.contacts.contains(zone)) {
        context_.change(zone, [zone, request = *request](Identity& own) {
            const Computer writer = writerOf(request.link);
            if (!writer.isMain() || request.link.issued > own.contacts.at(zone).link.issued)
                std::ignore = edits::addContact(own, {}, request.link);
            edits::takeSession(own, writer, request.session);
        });
    }
}

void RequestReader::advance(TimePoint now) {
    if (now < deadline_) return;
    const Identity& me = context_.me();
    std::erase_if(running_, [&](const auto& each) {
        const auto& [place, item] = each;
        if (item->isBusy()) return false;
        misses_ = item->hasHolders() ? 0 : misses_ + 1;
        if (misses_ > 0 && misses_ <= kMaxMisses) look(now);
        if (!item->latest()) return true;
        end_ = std::clamp(static_cast<std::uint8_t>(place + 3), end_, kRequestPlaces);
        Hash chain = chainAt(me.zone(), me.token(), place);
        take(now, sealing::openNote(chain, sealing::dhKeyOf(me.secret), item->latest()->value)
                      .value_or(Bytes()));
        return true;
    });
    if (context_.mainline() == nullptr) {
        dueAt_ = kNever;
        next_ = end_;
    }
    if (now >= dueAt_) {
        dueAt_ = context_.reach.isMetered() ? kNever : now + kBoxPause;
        mayLookAt_ = now + kShortestBoxPause;
        next_ = 0;
        end_ = 2;
    }
    deadline_ = dueAt_;
    for (; next_ < end_ && context_.maySearch(); ++next_) {
        const PeerKey key =
            sealing::dhtKeyAt(sealing::placeOf(chainAt(me.zone(), me.token(), next_))).publicKey();
        running_[next_] = std::make_unique<MutableItem>(
            *context_.mainline(), key, [this](TimePoint then) { deadline_ = then; });
        running_[next_]->search(now, {kNoteReadWidth, Search::Pace::Quick});
    }
    if (next_ < end_) deadline_ = std::min(deadline_, now + kPauseWhileSilent);
}

void RequestWriter::consider(TimePoint now, const ZoneKey& zone) {
    if (!wishFor(zone) || candidates_.size() >= kMaxCandidates) return;
    candidates_.try_emplace(zone);
    deadline_ = now;
}

std::optional<RequestWriter::Wish> RequestWriter::wishFor(const ZoneKey& zone) const {
    const Identity& me = context_.me();
    if (context_.mainline() == nullptr || !context_.admits(zone)) return std::nullopt;
    const Contact& contact = me.contacts.at(zone);
    const Conversation none{me.session};
    const Conversation& conversation =
        me.conversations.contains(zone) ? me.conversations.at(zone) : none;
    const bool isRestored = conversation.session != 0;
    if (!contact.link.token || conversation.knowsUs || (contact.bell && !isRestored))
        return std::nullopt;
    const bool hasMessages = !me.messages.waiting(zone, false).empty();
    const bool mayTell = (announces_ && !context_.reach.isMetered()) ||
                         (isRestored && context_.directory.snapshot().privacy.seeksPresence);
    if (!hasMessages && !(mayTell && contact.proven) && !contact.bell) return std::nullopt;

    if (conversation.lastRequestAt == WallTime())
        return Wish{hasMessages || contact.bell ? Need::Pressing : Need::First, {}};
    if (conversation.requestFor == 0 && edits::firstLineFor(me, zone).first != 0)
        return Wish{Need::Pressing, {}};
    if (context_.date() - std::max(conversation.firstRequestAt, conversation.lastWrittenAt) >=
        Conversation::kNoteLife)
        return std::nullopt;
    return Wish{hasMessages ? Need::Pressing : Need::Refresh,
                context_.leftOf(kRequestPause, conversation.lastRequestAt)};
}

bool RequestWriter::isLeaving(const ZoneKey& zone) const {
    const auto wish =
        candidates_.contains(zone) && !failed_.contains(zone) ? wishFor(zone) : std::nullopt;
    return wish && wish->wait == Duration() && !context_.mainline()->isSilent();
}

void RequestWriter::beginNext(TimePoint now) {
    std::optional<std::pair<Need, ZoneKey>> best;
    std::erase_if(candidates_, [&](const auto& each) {
        const auto wish = wishFor(each.first);
        if (!wish) return true;
        const TimePoint due = std::max({now + wish->wait, each.second,
                                        budgets_.at(static_cast<std::size_t>(wish->need)).nextAt(),
                                        context_.maySearch() ? now : now + kPauseWhileSilent});
        if (due > now) deadline_ = std::min(deadline_, due);
        if (due <= now && (!best || wish->need < best->first)) best = {wish->need, each.first};
        return false;
    });
    std::erase_if(failed_, [&](const ZoneKey& each) { return !candidates_.contains(each); });
    if (!best) return;
    const auto& [need, zone] = *best;
    budgets_.at(static_cast<std::size_t>(need)).take(now);
    const auto secret = sealing::pairSecret(context_.me(), zone);
    job_.emplace(Job{zone, context_.me().contacts.at(zone).link.token.value_or(InvitationToken()),
                     secret.value_or(Hash())});
    secret ? probe(now) : finish(now, false);
}

void RequestWriter::probe(TimePoint now) {
    const PeerKey key =
        sealing::dhtKeyAt(sealing::placeOf(chainAt(job_->zone, job_->token, job_->place)))
            .publicKey();
    job_->item = std::make_unique<MutableItem>(*context_.mainline(), key,
                                               [this](TimePoint then) { deadline_ = then; });
    job_->item->search(now, {kNoteReadWidth, Search::Pace::Quick});
}

void RequestWriter::write(TimePoint now) {
    Job& job = *job_;
    const Identity& me = context_.me();
    const auto [lineOf, line] = edits::firstLineFor(me, job.zone);
    const std::uint64_t session =
        me.conversations.contains(job.zone) ? me.conversations.at(job.zone).session : me.session;
    const Bytes request =
        writeRequest(me, job.zone, {session, line}, cardOf(context_.directory.snapshot(), true));
    Hash chain = chainAt(job.zone, job.token, job.place);
    const PeerSecret key = sealing::dhtKeyAt(sealing::placeOf(chain));
    const Bytes sealed = sealing::sealNote(chain, sealing::dhKeyOf(job.zone).value_or(DhPublic()),
                                           request, context_.entropy());
    const auto compose = [sealed, hour = context_.date() / 1h, mark = markOf(job.secret)](
                             const std::optional<krpc::Item>& latest) -> std::optional<krpc::Item> {
        const std::int64_t last = latest ? latest->sequence / kMarks : 0;
        if (last >= INT64_MAX / kMarks) return std::nullopt;
        return krpc::Item{std::max<std::int64_t>(last + 1, hour) * kMarks + mark, sealed};
    };
    job.isWriting = true;
    job.lineOf = lineOf;
    job.item->write(now, {kNoteReplicas, Search::Pace::Quick},
                    {compose, [key](ByteView message) { return key.sign(message); }});
}

void RequestWriter::finish(TimePoint now, bool isStored) {
    const ZoneKey zone = job_->zone;
    deadline_ = now;
    candidates_[zone] = now + (isStored ? kPauseAfterARequest : kShortestBoxPause);
    if (!isStored) failed_.insert(zone);
    if (isStored) {
        failed_.erase(zone);
        context_.change(zone, [zone, lineOf = job_->lineOf, date = context_.date()](Identity& me) {
            edits::changeConversation(me, zone, [&](Conversation& conversation) {
                if (conversation.firstRequestAt == WallTime()) conversation.firstRequestAt = date;
                conversation.lastRequestAt = date;
                conversation.requestFor = lineOf;
            });
        });
    }
    job_.reset();
}

void RequestWriter::advance(TimePoint now) {
    if (now < deadline_) return;
    deadline_ = kNever;
    if (job_ && (context_.mainline() == nullptr || !context_.admits(job_->zone))) job_.reset();
    if (!job_) return beginNext(now);
    const MutableItem& item = *job_->item;
    if (item.isBusy()) return;
    if (job_->isWriting || !item.hasHolders()) return finish(now, item.isStored());
    const auto& held = item.latest();
    const bool isFree =
        !held || held->sequence % kMarks == markOf(job_->secret) ||
        context_.date() / 1h - held->sequence / kMarks > Conversation::kNoteLife / 1h;
    // When all are taken, the last is written over.
    if (isFree || job_->place + 1 == kRequestPlaces) return write(now);
    ++job_->place;
    probe(now);
}

}  // namespace sotto

// The Node's calls.
#include "identity/contacts/contact_edits.h"
#include "identity/names/label.h"
#include "identity/names/zone_id.h"
#include "node_impl.h"

namespace sotto {

Result<CallId> Node::call(std::string_view target, bool recorded, std::size_t hops) {
    if (hops > NodeOptions::kMaxHops) return failure(Code::TooManyHops);
    const auto parsed = impl_->parse(target, true);
    if (!parsed) return failure(parsed.error());
    const CallId id = impl_->runner->newCallId();
    impl_->runner->post([id, recorded, hops, to = *parsed](TimePoint now, Stack& stack) {
        stack.phone().dial(now, id, to, recorded, hops);
    });
    return id;
}

void Node::accept(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().accept(now, call); });
}

void Node::resume(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().resume(now, call); });
}

void Node::hold(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().hold(now, call); });
}

void Node::decline(CallId call) {
    hangUp(call);
}

void Node::hangUp(CallId call) {
    impl_->runner->post([call](TimePoint now, Stack& stack) { stack.phone().hangUp(now, call); });
}

void Node::setMuted(bool muted) {
    impl_->runner->post(
        [muted](TimePoint /*now*/, Stack& stack) { stack.phone().setMuted(muted); });
}

Result<CallId> Node::callGroup(const std::vector<std::string>& targets) {
    const auto snapshot = impl_->phonebook.profile_->snapshot();
    const Identity& me = snapshot->me();
    std::vector<Target> parsed;
    const auto take = [&](const Target& target) {
        const auto isSame = [&](const Target& each) {
            return target.link.zone ? each.link.zone == target.link.zone
                                    : each.link == target.link && each.name == target.name;
        };
        if (std::ranges::none_of(parsed, isSame)) parsed.push_back(target);
    };
    for (const std::string& text : targets) {
        const SavedGroup* saved =
            edits::findContact(me, text) ? nullptr : me.groups.find(labelFor(text));
        for (const ZoneKey& zone : saved != nullptr ? saved->members : std::vector<ZoneKey>()) {
            if (!me.contacts.contains(zone) || me.blocked.contains(zone)) continue;
            if (const auto taken = impl_->parse(idOf(zone), true).map(take); !taken)
                return failure(taken.error());
        }
        if (saved != nullptr) continue;
        if (const auto taken = impl_->parse(text, true).map(take); !taken)
            return failure(taken.error());
    }
    if (parsed.empty()) return failure(Code::GroupSize);
    if (parsed.size() >= kMaxMembers) return failure(Code::GroupFull);
    const CallId id = impl_->runner->newCallId();
    impl_->runner->post([id, parsed](TimePoint now, Stack& stack) {
        parsed.size() == 1 ? stack.phone().dial(now, id, parsed.front())
                           : stack.phone().dialGroup(now, id, parsed);
    });
    return id;
}

CallId Node::takeCall() {
    const CallId id = impl_->runner->newCallId();
    impl_->runner->post([id](TimePoint now, Stack& stack) { stack.takeCall(now, id); });
    return id;
}

Result<CallId> Node::rejoin() {
    const CallId id = impl_->runner->newCallId();
    impl_->runner->post([id](TimePoint now, Stack& stack) { stack.phone().rejoin(now, id); });
    return id;
}

Result<> Node::add(CallId call, std::string_view target) {
    return impl_->parse(target, true).map([&](const Target& parsed) {
        impl_->runner->post(
            [=](TimePoint now, Stack& stack) { stack.phone().add(now, call, parsed, false); });
    });
}

Result<> Node::transfer(CallId call, std::string_view target) {
    return impl_->parse(target, true).map([&](const Target& parsed) {
        impl_->runner->post(
            [=](TimePoint now, Stack& stack) { stack.phone().add(now, call, parsed, true); });
    });
}

void Node::merge(CallId call, CallId other, bool leaves) {
    impl_->runner->post(
        [=](TimePoint now, Stack& stack) { stack.phone().merge(now, call, other, leaves); });
}

void Node::removeMember(CallId call, std::uint32_t member) {
    impl_->runner->post([=](TimePoint now, Stack& stack) {
        if (Group* group = stack.phone().groupOf(call)) group->remove(now, member);
    });
}

void Node::setMemberVolume(CallId call, std::uint32_t member, float volume) {
    impl_->runner->post([=](TimePoint now, Stack& stack) {
        if (Group* group = stack.phone().groupOf(call)) group->setVolume(now, member, volume);
    });
}

void Node::offerContact(CallId call, std::uint32_t member) {
    impl_->runner->post([=](TimePoint now, Stack& stack) {
        if (Group* group = stack.phone().groupOf(call)) group->offerContact(now, member);
    });
}

}  // namespace sotto

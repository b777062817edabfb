// A linked computer that breaks the rules, and a stranger who has found a linking's meeting place.
#include "base/proto_packet.h"
#include "base/text.h"
#include "fuzz/targets.h"
#include "identity/contacts/claim.h"
#include "identity/contacts/contact_edits.h"
#include "identity/ledger/ledger.h"
#include "sim/phone.h"
#include "sotto_computers.pb.h"
#include "store/items.h"

namespace sotto::fuzz {
namespace {

struct Household {
    Household() {
        const ProfileSnapshot before = desktop;
        std::ignore =
            edits::addContact(desktop.me(), "Ben", signLink(ben.link({}), ben.me().secret));
        std::ignore =
            edits::compose(desktop, ben.current, MessageKind::Text, Bytes(5, 'a'), 1s, random);
        edits::noteCall(
            desktop.me(),
            {{ben.current}, {}, 1s, 1s, true, CallOutcome::Completed, Code::TheyHungUp, {}});
        std::ignore = edits::takeGrant(
            laptop, edits::addComputer(desktop, {}, {.peer = laptop.peer.publicKey()}, 1s).value(),
            true);
        ledger::record(before, desktop);
    }

    SeededRandom random{1};
    ProfileSnapshot desktop = ProfileSnapshot::generate(random);
    ProfileSnapshot laptop = ProfileSnapshot::generate(random);
    ProfileSnapshot ben = ProfileSnapshot::generate(random);
};

const Household& household() {
    static const Household kHousehold;
    return kHousehold;
}

void checkProfile(const ProfileSnapshot& profile) {
    require(profile.me().computers == household().desktop.me().computers, "the list stays");
    for (const auto& [zone, contact] : profile.me().contacts)
        require(isUtf8(contact.name) && !contact.label.empty(), "a contact has a name");
    ProfileSnapshot read{profile.peer};
    visitChanges(nullptr, profile, [&](const stored::Item& item, bool) {
        require(applyItem(item, read), "the profile reads back");
    });
    require(isWhole(read) && countItems(read) == countItems(profile), "the profile is whole");
}

/// Each is one of the desktop's own items, with the fuzzer's fields on top.
void items(Reader in) {
    static const auto kHoldings = syncing::holdingsOf(household().desktop.me());
    ProfileSnapshot desktop = household().desktop;
    computers::Batch batch;
    while (in.remaining() > 0) {
        computers::Item item;
        const std::size_t pick = in.u8() % (kHoldings.size() + 1);
        if (pick < kHoldings.size()) syncing::writeItem(desktop.me(), kHoldings[pick].key, item);
        if (item.has_entry())
            item.mutable_entry()->mutable_entry()->append(asText(in.bytes(in.u8() % 32)));
        if (item.MergeFromString(asString(in.bytes(in.u8() % 96)))) *batch.add_items() = item;
        syncing::fingerprintOf(item);
    }
    syncing::merge(desktop.me(), desktop.peer.publicKey(), batch);
    ledger::record(household().desktop, desktop);
    checkProfile(desktop);
    syncing::holdingsOf(desktop.me());
}

void lists(Reader in) {
    const ByteView bytes = in.rest();
    const Identity& me = household().desktop.me();
    if (const auto list = ComputerList::read(bytes))
        require(std::ranges::equal(list->write(), bytes), "a list has one form");
    if (const auto credential = Credential::read(bytes))
        require(std::ranges::equal(credential->write(), bytes), "a credential has one form");
    require(claim::computersIn({{}, {RecordType::Txt, {bytes.begin(), bytes.end()}}}, me.secret)
                .empty(),
            "only the zone seals names");
    std::ignore = LinkingCode::read(asText(bytes));
}

struct Deaf : FrameHandler {
    void onReliable(TimePoint, Channel&, ByteView) override {}
    void onClosed(TimePoint, Channel&, CloseReason) override {}
};

void intrudeOnComputer(Reader in, bool isLinking) {
    Scheduler clock(1);
    SimNetwork network(clock);
    const Address address = Address::parse("10.0.0.1:7000").value();
    Deaf deaf;
    SimPhone desktop(network, address,
                     {.runsSound = false, .snapshot = household().desktop, .names = {false}});
    SimPhone intruder(network, address.withPort(7001),
                      {.runsSound = false,
                       .snapshot =
                           [] {
                               ProfileSnapshot own = household().ben;
                               own.peer = household().laptop.peer;
                               return own;
                           }(),
                       .names = {false}});
    if (isLinking) {
        desktop.command([&](TimePoint now, Stack& stack) {
            stack.linker().start(now, {LinkingCode::read("ABCD-EFGH-JKMN").value(),
                                       {},
                                       true,
                                       {.skipsWords = true},
                                       household().desktop.peer,
                                       {},
                                       [](const ProfileChange&) {
                                           require(false, "nothing is stored without the code");
                                           return Result<>();
                                       }});
        });
    }
    std::shared_ptr<Channel> channel;
    const auto say = [&](const std::string& frame) {
        intruder.command([&](TimePoint now, Stack&) {
            channel->sendReliable(now, asBytes(isLinking ? frame : '\0' + frame));
        });
        clock.runFor(100ms);
    };
    intruder.command([&](TimePoint now, Stack& stack) {
        const Port port = isLinking ? Port{hash(asBytes("Sotto linking")).bytes}
                                    : computersPortOf(household().desktop.me());
        channel = stack.overlay().open(now, household().desktop.peer.publicKey(),
                                       std::array{address}, port, deaf);
    });
    // Some of the steps that a sound computer would take come first.
    const unsigned steps = in.u8() % 3;
    computers::Frame frame;
    frame.set_list(asString(household().desktop.me().computers.value().write()));
    computers::LinkingFrame share;
    share.set_share(
        asString(Cpace(NoiseRole::Initiator, {}, Cpace::newScalar(clock.random())).share().bytes));
    if (steps > 0) say(isLinking ? share.SerializeAsString() : frame.SerializeAsString());
    frame.mutable_sums()->mutable_sums()->Resize(256, 0);
    if (steps > 1 && !isLinking) say(frame.SerializeAsString());
    while (in.remaining() > 0) say(asString(in.bytes(in.u8())));
    checkProfile(desktop.snapshot());
    channel->abort();
}

}  // namespace

void ownComputers(ByteView input) {
    initCrypto();
    Reader in(input);
    switch (in.u8() % 4) {
        case 0: return items(in);
        case 1: return lists(in);
        case 2: return intrudeOnComputer(in, false);
        default: return intrudeOnComputer(in, true);
    }
}

}  // namespace sotto::fuzz

// A contact who has the keys and breaks the rules of messages, and a stranger at a relay's depot.
#include "base/proto_packet.h"
#include "base/text.h"
#include "fuzz/targets.h"
#include "identity/contacts/contact_edits.h"
#include "services/messages/depot.h"
#include "services/messages/direct_delivery.h"
#include "services/messages/note_edits.h"
#include "services/messages/request.h"
#include "services/messages/sealing.h"
#include "sim/phone.h"
#include "sotto_messages.pb.h"
#include "store/items.h"

namespace sotto::fuzz {
namespace {

struct Pair {
    Pair() {
        for (auto [one, other] : {std::pair(&ada, &ben), {&ben, &ada}})
            std::ignore =
                edits::addContact(one->me(), "Friend", other->link({}), edits::Origin::Proven);
        for (const std::size_t size : {5U, 2000U})
            std::ignore =
                edits::compose(ben, ada.current, MessageKind::Text, Bytes(size, 'a'), {}, random);
        edits::sealNote(ben.me(), ada.current, {}, 1s);
    }

    SeededRandom random{1};
    ProfileSnapshot ada = ProfileSnapshot::generate(random);
    ProfileSnapshot ben = ProfileSnapshot::generate(random);
};

const Pair& pair() {
    static const Pair kPair;
    return kPair;
}

void checkLog(const ProfileSnapshot& profile) {
    for (const auto& [key, message] : profile.me().messages.entries()) {
        const MessageEntry entry = edits::describe(profile.me(), key.first, message, 1s);
        require(isUtf8(entry.text) && entry.length <= kMaxVoiceLength, "a message is sound");
        require(profile.me().messages.keyOf(message.id) != nullptr &&
                    *profile.me().messages.keyOf(message.id) == key,
                "each id is there once");
    }
    SeededRandom random(1);
    ProfileSnapshot read{PeerSecret::generate(random)};
    visitChanges(nullptr, profile, [&](const stored::Item& item, bool) {
        require(applyItem(item, read), "the profile reads back");
    });
}

void notes(Reader in) {
    ProfileSnapshot ben = pair().ben;
    const ZoneKey ada = pair().ada.current;
    Hash chain = ben.me().conversations.at(ada).readings.front().chain;
    while (in.remaining() > 0) {
        const Bytes sealed = sealing::sealNote(chain, sealing::dhKeyOf(ben.current).value(),
                                               in.bytes(in.u8()), chain);
        edits::takeNote(ben.me(), ada, sealed, 1s);
        edits::sealNote(ben.me(), ada, chain, 1s);
        for (const auto& key : ben.me().messages.waiting(ada, true)) {
            const StoredMessage message = ben.me().messages.entries().at(key);
            edits::takeParcel(ben.me(), message.id,
                              sealing::sealParcel(message.parcelKey.value(), in.bytes(in.u8())));
        }
    }
    checkLog(ben);
}

void request(Reader in) {
    const ByteView content = in.rest();
    require(!readRequest(pair().ben.me(), content), "only its writer can make a request");
    // Its writer may put anything into the line and the card.
    const Bytes made = writeRequest(
        pair().ada.me(), pair().ben.current, {0, asString(content)},
        content.size() % 2 == 0 ? cardOf(pair().ada, true) : Bytes(content.begin(), content.end()));
    if (const auto read = readRequest(pair().ben.me(), made))
        require(isUtf8(read->line) && read->line.find('\n') == std::string::npos,
                "a line is one line");
}

struct Intruder : FrameHandler {
    void onTunnelReady(TimePoint now, Channel& channel) override {
        if (!greets) return;
        messages::Frame frame;
        frame.mutable_greeting()->set_proof(asString(signals::encode(signals::IdentityProof::make(
            signals::IdentityProof::Role::Hello, pair().ada.me().secret, channel, ""))));
        channel.sendReliable(now, asBytes('\0' + frame.SerializeAsString()));
    }
    void onReliable(TimePoint, Channel&, ByteView) override {}
    void onClosed(TimePoint, Channel&, CloseReason) override {}

    bool greets = false;
};

void intrude(Reader in, bool isDepot, bool greets) {
    Scheduler clock(1);
    SimNetwork network(clock);
    const Address address = Address::parse("10.0.0.1:7000").value();
    Intruder intruder;
    intruder.greets = greets;
    SimPhone ben(network, address,
                 {.runsSound = false,
                  .snapshot = pair().ben,
                  .mesh = {.relays = isDepot},
                  .names = {false}});
    SimPhone ada(network, address.withPort(7001), {.runsSound = false, .names = {false}});
    std::shared_ptr<Channel> channel;
    ada.command([&](TimePoint now, Stack& stack) {
        channel = stack.overlay().open(now, pair().ben.peer.publicKey(), std::array{address},
                                       isDepot ? depotPort() : messagePortOf(pair().ben.current),
                                       intruder);
    });
    while (in.remaining() > 0) {
        clock.runFor(50ms);
        const std::uint8_t size = in.u8();
        Bytes piece = toBytes('\0' + asString(in.bytes(size & 0x7FU)));
        // A deposit must have one of a few sizes, which no fuzzer would hit.
        if (size > 0x7F && isDepot) {
            messages::DepotRequest padding;
            padding.set_sealed(std::string(sealing::kNoteBytes, 'x'));
            for (const char each : padding.SerializeAsString())
                piece.push_back(static_cast<std::uint8_t>(each));
        }
        piece.front() = size > 0x7F && !isDepot ? 1 : 0;
        ada.command([&](TimePoint now, Stack&) { channel->sendReliable(now, piece); });
    }
    clock.runFor(1s);
    checkLog(ben.snapshot());
    channel->abort();
}

}  // namespace

void delivery(ByteView input) {
    initCrypto();
    Reader in(input);
    switch (in.u8() % 5) {
        case 0: return notes(in);
        case 1: return request(in);
        case 2: return intrude(in, false, true);
        case 3: return intrude(in, false, false);
        default: return intrude(in, true, false);
    }
}

}  // namespace sotto::fuzz

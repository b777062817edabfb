#include "fuzz/play.h"

#include "fuzz/targets.h"

namespace sotto::fuzz {
namespace {

constexpr int kMostSteps = 60;
constexpr int kCallWeight = 100;

CallId latestCallOf(const SimPhone& phone) {
    const auto changes = phone.events<CallChanged>();
    return changes.empty() ? 0 : changes.back().call;
}

Target targetOf(const SimPhone& phone) {
    return {parseLink(phone.invitation()).value()};
}

}  // namespace

Play::Play(SimInternet& world, SimPhone& vera, SimPhone& mallory, std::vector<SimPhone*> others)
    : sources{mallory.socket().address()},
      world_(world),
      vera_(vera),
      mallory_(mallory),
      hearers_(std::move(others)) {
    hearers_.push_back(&vera);
}

Play::~Play() {
    if (channel_) channel_->abort();
}

void Play::run(ByteView input) {
    Reader script(input);
    for (int steps = 0; steps < kMostSteps && script.remaining() > 0; ++steps) step(script);
    pass(500ms);
    for (SimPhone* phone : {&vera_, &mallory_}) {
        if (const auto report = phone->report()) std::ignore = toJson(*report);
    }
}

void Play::step(Reader& script) {
    const std::uint8_t code = script.u8();
    const std::uint8_t detail = code >> 3U;
    switch (code & 7U) {
        case 0: return pass((1 + detail) * 10ms);
        case 1: return pass(isBrief ? 1ms + detail * 1ms : detail * detail * 150ms);
        case 2: return use(vera_, mallory_, detail);
        case 3: return use(mallory_, vera_, detail);
        case 4:
        case 5: return meddler_.planPlaintext(script);
        case 6: return meddler_.planDatagram(script);
        default: {
            const std::size_t size = script.u8() * (detail >= 28 ? 5 : 1);
            speak(detail, script.bytes(std::min(size, script.remaining())));
        }
    }
}

void Play::pass(Duration length) {
    while (length > 0s && budget > 0s) {
        const bool talks = vera_.pipe() != nullptr || mallory_.pipe() != nullptr;
        const Duration slice = std::min<Duration>(length, 100ms);
        world_.clock.runFor(slice);
        length -= slice;
        budget -= talks ? kCallWeight * slice : slice;
    }
}

void Play::use(SimPhone& phone, SimPhone& other, std::uint8_t action) {
    const CallId latest = latestCallOf(phone);
    if (action == 0) std::ignore = phone.call(other.invitation());
    if (action == 1) std::ignore = phone.call(idOf(other.snapshot().current));
    if (action >= 20 && action < 23) std::ignore = phone.call(other.invitation(), action - 19U);
    if (action == 2) phone.accept();
    if (action == 3) phone.hangUp();
    if (action == 4) phone.suspend(50s);
    if (action == 5) phone.moveTo(world_.newPublicAddress());
    phone.command([&](TimePoint now, Stack& stack) {
        switch (action) {
            case 6: return stack.phone().hold(now, latest);
            case 7: return stack.phone().resume(now, latest);
            case 8: return stack.voice().setSaveData(true);
            case 9: return stack.pipe().listen("port");
            case 10: return stack.connectPipe(now, targetOf(other), "port");
            case 11: return stack.pipe().write(now, Bytes(20'000));
            case 12: return stack.pipe().finishWriting(now);
            case 13: return stack.lookUp(now, idOf(other.snapshot().current), RecordType::Any);
            case 14: return stack.awaitReply(now, targetOf(other).link);
            case 15: return stack.pingParty(now, latest, {.count = 3, .interval = 10ms});
            default:
                if (action >= 16 && action < 20)
                    stack.ping(now, targetOf(other), {static_cast<PingLayer>(action % 4), 3, 10ms});
        }
    });
}

void Play::speak(std::uint8_t layer, ByteView bytes) {
    const ByteView fitting = bytes.first(std::min<std::size_t>(bytes.size(), 1100));
    Packet packet(fitting);
    const std::size_t whom = layer / 5;
    mallory_.command([&](TimePoint now, Stack& stack) {
        if (layer % 5 == 0) {
            return world_.network.inject({sources[whom % sources.size()], vera_.socket().address(),
                                          Bytes(fitting.begin(), fitting.end())});
        }
        if (layer % 5 == 1) {
            const PeerKey& peer = hearers_[whom % hearers_.size()]->snapshot().peer.publicKey();
            (whom < hearers_.size() ? stack.outer() : stack.overlay())
                .links()
                .send(now, peer, packet);
            return;
        }
        const Target vera = targetOf(vera_);
        if (!channel_)
            channel_ =
                stack.overlay().open(now, vera.peer(), vera.link.addresses, vera.port(), *this);
        if (layer % 5 == 2) {
            channel_->sendReliable(now, bytes);
            return;
        }
        // A tunnel frame of any kind, in place of the channel's own header.
        if (layer % 5 == 3 && channel_->isEstablished()) meddler_.dictate(fitting);
        channel_->sendUnreliable(now, packet);
    });
}

}  // namespace sotto::fuzz

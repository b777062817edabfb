#include <list>

#include "bench/mesh_experiments.h"
#include "sim/peer.h"
#include "sim/phone.h"
#include "support/test_voice.h"

namespace sotto {
namespace {

MeshSettings relaying() {
    return {.relays = true, .friendsOnly = true};
}

/// A node whose pipe sends, or expects, one seed's stream of bytes.
struct PipeEnd : SimPeer, EventSink {
    PipeEnd(SimNetwork& network, std::size_t number)
        : SimPeer(network, PeerSecret::generate(network.scheduler().random()), simAddress(number),
                  {.friendsOnly = true}) {}

    static std::uint8_t byteAt(std::uint64_t place) {
        return static_cast<std::uint8_t>(place * 0x9E3779B97F4A7C15U >> 56U);
    }

    void sendTo(PipeEnd& other, std::uint64_t bytes) {
        total = bytes;
        other.pipe.listen("port");
        Target target;
        target.link.peer = other.key();
        pipe.connect(clock.now(), target, "port");
        feed();
    }
    void feed() {
        Bytes chunk(std::min<std::uint64_t>(total, arrived + kPipeWindow) - written);
        for (std::uint8_t& byte : chunk) byte = byteAt(written++);
        pipe.write(clock.now(), chunk);
        if (written == total) pipe.finishWriting(clock.now());
        rearm();
    }

    // As in a program, the user hears of events later and not from inside the node.
    void emit(const Event& event) override {
        clock.after({}, [this, event] { take(event); });
    }
    void take(const Event& event) {
        if (const auto* progress = std::get_if<PipeProgress>(&event)) {
            arrived = progress->bytes;
            feed();
        } else if (const auto* data = std::get_if<PipeData>(&event)) {
            for (const std::uint8_t byte : data->bytes) sound = byte == byteAt(arrived++) && sound;
            pipe.consumed(clock.now(), data->bytes.size());
            rearm();
        } else if (const auto* end = std::get_if<PipeEnded>(&event)) {
            ended = true;
            sound = sound && !end->error;
        }
    }

    Pipe pipe{overlay, *this};
    std::uint64_t total = 0;
    std::uint64_t written = 0;
    std::uint64_t arrived = 0;
    bool sound = true;
    bool ended = false;
};

/// The median and the greatest of the delay as it is every quarter of a second.
std::pair<double, double> watchDelay(Scheduler& clock, SimPhone& listener, Duration length) {
    std::vector<double> delays;
    for (; length > 0s; length -= 250ms) {
        clock.runFor(250ms);
        delays.push_back(listener.report().value().incoming.mouthToEar.nowMs);
    }
    std::ranges::sort(delays);
    return {delays[delays.size() / 2], delays.back()};
}

}  // namespace

BottleneckFigures runBottleneck(std::uint64_t seed, Bottleneck where, const Conditions& bottleneck,
                                std::size_t transfers, Duration length) {
    Scheduler clock(seed);
    SimNetwork network(clock);
    network.setConditions({.delay = 2ms});
    SimPeer near(network, PeerSecret::generate(clock.random()), simAddress(0), relaying());
    SimPeer second(network, PeerSecret::generate(clock.random()), simAddress(1), relaying());
    const SimPeer& far = where == Bottleneck::BetweenRelays ? second : near;
    if (where == Bottleneck::Uplink) network.setUplink(simAddress(0), bottleneck);
    if (where == Bottleneck::Downlink) network.setDownlink(simAddress(0), bottleneck);
    network.setConditions(simAddress(0), simAddress(1), bottleneck);
    near.befriend(far);

    SimPhone ada(network, simAddress(2), {.mesh = {.friendsOnly = true}});
    SimPhone ben(network, simAddress(3),
                 {.phone = {.autoAnswer = true}, .mesh = {.friendsOnly = true}});
    ada.sound().add({.name = "Built-in", .microphone = TestVoice(seed)});
    ben.sound().add({.name = "Built-in", .microphone = TestVoice(~seed)});
    ada.addNeighbour(near.key(), simAddress(0));
    ben.addNeighbour(far.key(), far.socket.address());
    ada.call(ben.link()).value();
    clock.runFor(8s);

    BottleneckFigures figures;
    figures.aloneMs = watchDelay(clock, ben, 2s).first;
    std::list<PipeEnd> senders;
    std::list<PipeEnd> receivers;
    for (std::size_t i = 0; i < transfers; ++i) {
        senders.emplace_back(network, 10 + 2 * i).befriend(near);
        receivers.emplace_back(network, 11 + 2 * i).befriend(far);
        network.setConditions(simAddress(10 + 2 * i), simAddress(0), {.delay = 2ms + i * 20ms});
        senders.back().sendTo(receivers.back(), UINT64_MAX);
        clock.runFor(2s);
    }
    std::vector<std::uint64_t> before;
    for (const PipeEnd& receiver : receivers) before.push_back(receiver.arrived);
    std::tie(figures.besideMs, figures.besideWorstMs) = watchDelay(clock, ben, length);

    double sum = 0;
    double squares = 0;
    for (const PipeEnd& receiver : receivers) {
        const double kbps =
            static_cast<double>(receiver.arrived - before[figures.kbps.size()]) * 8 / toMs(length);
        figures.kbps.push_back(kbps);
        sum += kbps;
        squares += kbps * kbps;
    }
    figures.jain = sum * sum / (static_cast<double>(transfers) * squares);
    return figures;
}

TransferFigures runTransfer(std::uint64_t seed, const Conditions& conditions, std::size_t bytes) {
    Scheduler clock(seed);
    SimNetwork network(clock);
    network.setConditions({.delay = 1ms});
    SimPeer relay(network, PeerSecret::generate(clock.random()), simAddress(0), relaying());
    PipeEnd sender(network, 1);
    PipeEnd receiver(network, 2);
    network.setConditions(simAddress(0), simAddress(2), conditions);
    sender.befriend(relay);
    receiver.befriend(relay);
    const TimePoint began = clock.now();
    sender.sendTo(receiver, bytes);
    const bool ended = clock.runUntil([&] { return sender.ended && receiver.ended; }, 1h);
    return {ended && sender.sound && receiver.sound && receiver.arrived == bytes,
            clock.now() - began, sender.counters().tunnel.retransmissions};
}

}  // namespace sotto

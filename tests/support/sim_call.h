#pragma once

#include "sim/phone.h"
#include "support/test_voice.h"

namespace sotto {

inline SimPhone::Options answering(SimPhone::Options options) {
    options.phone.autoAnswer = true;
    return options;
}

/// Ada, and Ben who answers by himself, each with one sound card on which they talk.
struct SimCall {
    explicit SimCall(std::uint64_t seed, const Conditions& conditions = {},
                     const SimPhone::Options& options = {})
        : scheduler(seed),
          ada(network, *Address::parse("192.0.2.1:7000"), options),
          ben(network, *Address::parse("192.0.2.2:7000"), answering(options)),
          adaCard(ada.sound().add({.name = "Built-in", .microphone = TestVoice(seed)})),
          benCard(ben.sound().add({.name = "Built-in", .microphone = TestVoice(~seed, 210)})) {
        network.setConditions(conditions);
    }

    [[nodiscard]] bool connected() const {
        return ada.state() == CallState::Connected && ben.state() == CallState::Connected;
    }
    [[nodiscard]] bool connect() {
        return ada.call(ben.link()) && scheduler.runUntil([this] { return connected(); }, 15s);
    }
    /// Of Ada's voice, as Ben hears it.
    [[nodiscard]] DirectionReport heard() { return ben.report().value().incoming; }
    [[nodiscard]] double delayMs() { return heard().mouthToEar.nowMs; }
    [[nodiscard]] std::uint32_t concealed() const { return ben.pipe()->concealed.load(); }

    Scheduler scheduler;
    SimNetwork network{scheduler};
    SimPhone ada;
    SimPhone ben;
    SimCard& adaCard;
    SimCard& benCard;
};

}  // namespace sotto

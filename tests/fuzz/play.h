#pragma once

#include "fuzz/meddler.h"
#include "support/sim_internet.h"

namespace sotto::fuzz {

/// Reads an input as a script: time passes, two people use their phones, messages are changed, and
/// Mallory's node sends what it likes at any layer.
class Play : private ChannelHandler {
public:
    /// `others` are the nodes, besides Vera's, that Mallory may have links with.
    Play(SimInternet& world, SimPhone& vera, SimPhone& mallory, std::vector<SimPhone*> others = {});
    ~Play() override;

    /// What a datagram to Vera may claim to come from.
    std::vector<Address> sources;
    /// All that a script may take. Time in a call counts for more, as it costs more.
    Duration budget = 400s;

    void run(ByteView input);

private:
    void step(Reader& script);
    void pass(Duration length);
    void use(SimPhone& phone, SimPhone& other, std::uint8_t action);
    void speak(std::uint8_t layer, ByteView bytes);

    void onEstablished(TimePoint, Channel&) override {}
    void onReliable(TimePoint, Channel&, ByteView) override {}
    void onUnreliable(TimePoint, Channel&, Packet&) override {}
    void onClosed(TimePoint, Channel&, CloseReason) override { channel_.reset(); }

    SimInternet& world_;
    SimPhone& vera_;
    SimPhone& mallory_;
    std::vector<SimPhone*> hearers_;
    Meddler meddler_{world_.network};
    std::shared_ptr<Channel> channel_;  ///< from Mallory to Vera's line
};

}  // namespace sotto::fuzz

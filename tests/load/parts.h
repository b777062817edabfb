#pragma once

#include <cstddef>

namespace sotto::load {

/// What each part of forwarding costs for one packet, in nanoseconds, when measured alone.
struct Parts {
    /// With that many calls' worth of state.
    static Parts measure(std::size_t calls);

    /// One open and one seal.
    [[nodiscard]] double crypto(std::size_t bytes) const {
        return cryptoFixed + cryptoPerByte * static_cast<double>(bytes);
    }

    // Packets a second, for voice.
    [[nodiscard]] double ceiling() const;
    [[nodiscard]] double singleLoop() const;
    /// The lock is taken twice for each packet, and the state is touched only under it.
    [[nodiscard]] double lockSharing(double cores) const;
    /// The loop reads and keeps the state; the workers open, seal and send.
    [[nodiscard]] double pipeline(double cores) const;

    double receive = 0;
    double send = 0;
    double cryptoFixed = 0;
    double cryptoPerByte = 0;
    double state = 0;    ///< the stack's look-ups, windows and meters
    double handOff = 0;  ///< to a worker on another core and back, in a full batch
    double lock = 0;     ///< taken and released while another core wants it
};

}  // namespace sotto::load

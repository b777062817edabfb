#pragma once

#include <cstdio>
#include <cstdlib>

#include "base/bytes.h"

/// Each takes any bytes, and aborts if the product does wrong.
namespace sotto::fuzz {

/// A brief run plays its script with no long waits and no sound, which take most of the time.
inline bool isBrief = false;

/// What people type, paste and bring in files.
void text(ByteView input);
/// Binary formats, each on its own.
void wire(ByteView input);
// Whole nodes on a simulated network, whose peers have the keys but break the rules.
/// A direct call, with its sound.
void call(ByteView input);
/// Relays, the DHT, names and pipes.
void mesh(ByteView input);
/// NATs, with STUN, port mapping, beacons and the rendezvous.
void reach(ByteView input);
/// Circuits, split calls and QUIC.
void paths(ByteView input);

/// Notes, requests, the exchange of messages and a relay's depot.
void delivery(ByteView input);
/// The records and carried packets of a group call.
void groupCall(ByteView input);

/// Linking, lists of computers, and what one's own computers say to each other.
void ownComputers(ByteView input);

struct Fuzzer {
    const char* name;
    void (*run)(ByteView);
};
inline constexpr std::array kFuzzers{
    Fuzzer{"text", text},         Fuzzer{"wire", wire},       Fuzzer{"call", call},
    Fuzzer{"mesh", mesh},         Fuzzer{"reach", reach},     Fuzzer{"paths", paths},
    Fuzzer{"delivery", delivery}, Fuzzer{"group", groupCall}, Fuzzer{"computers", ownComputers}};

inline void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "untrue: %s\n", what);
    std::abort();
}

}  // namespace sotto::fuzz

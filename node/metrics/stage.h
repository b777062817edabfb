#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sotto {

/// The steps of one direction of a call, from mouth to ear. The numbers travel on the wire.
enum class Stage : std::uint8_t {
    Capture,
    Processing,
    Framing,
    Encode,
    TunnelSeal,
    LinkSeal,
    SendQueue,
    Network,  ///< the first of those that the listener's end works out
    LinkOpen,
    TunnelOpen,
    JitterBuffer,
    Decode,
    Playback,
};
inline constexpr std::size_t kStageCount = 13;

constexpr std::size_t indexOf(Stage stage) {
    return static_cast<std::size_t>(stage);
}

constexpr std::string_view nameOf(Stage stage) {
    constexpr std::array<std::string_view, kStageCount> kNames{
        "capture",       "processing", "framing", "encode",    "tunnel_seal",
        "link_seal",     "send_queue", "network", "link_open", "tunnel_open",
        "jitter_buffer", "decode",     "playback"};
    return kNames[indexOf(stage)];
}

/// The part of the program, or of the world, that a stage belongs to.
enum class Layer : std::uint8_t { Device, Codec, Call, Tunnel, Link, Transport, Network };
inline constexpr std::size_t kLayerCount = 7;

constexpr Layer layerOf(Stage stage) {
    using enum Layer;
    constexpr std::array<Layer, kStageCount> kLayers{Device, Codec,     Call,    Codec, Tunnel,
                                                     Link,   Transport, Network, Link,  Tunnel,
                                                     Call,   Codec,     Device};
    return kLayers[indexOf(stage)];
}

constexpr std::string_view nameOf(Layer layer) {
    constexpr std::array<std::string_view, kLayerCount> kNames{
        "device", "codec", "call", "tunnel", "link", "transport", "network"};
    return kNames[static_cast<std::size_t>(layer)];
}

/// Whether it runs on the computer of the one who speaks.
constexpr bool isSpeakers(Stage stage) {
    return stage < Stage::Network;
}

/// How a measurement was obtained.
enum class Source : std::uint8_t { Unknown, Measured, Driver, Estimated };

constexpr std::string_view nameOf(Source source) {
    constexpr std::array<std::string_view, 4> kNames{"unknown", "measured", "driver", "estimated"};
    return kNames[static_cast<std::size_t>(source)];
}

}  // namespace sotto

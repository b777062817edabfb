#pragma once

#include <span>

#include "node.h"

namespace sotto::cli {

/// One limit of a relay, as both an option and a line of its configuration file.
struct RelayLimit {
    const char* name;
    const char* help;
    std::uint64_t NodeOptions::RelayCaps::*field;
    std::uint64_t unit;

    static constexpr std::uint64_t kMost = 100'000'000;
};

std::span<const RelayLimit> relayLimits();
/// The value of --workers, or of its line.
Result<std::size_t> parseWorkers(std::string_view text);

/// Adds the file's settings to `options`, where the command line has left them open.
Result<> applyRelayConfig(const std::filesystem::path& file, NodeOptions& options,
                          std::string_view encoding = {});

}  // namespace sotto::cli

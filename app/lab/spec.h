#pragma once

#include <filesystem>
#include <map>

#include "node.h"
#include "sim/shaping/wire.h"

namespace sotto::lab {

struct Measurement {
    enum class Type : std::uint8_t { Ping, Call, Recording, Setup, Transfer };

    Type type = Type::Ping;
    std::string name;    ///< fit for a file's, and the only such in its experiment
    std::string target;  ///< a node, or the link of one on another machine
    bool remote = false;
    PingOptions ping;          ///< a time-out of zero is left to the experiment
    Duration length{};         ///< of a call
    std::uint32_t count = 0;   ///< of set-ups, or of rounds of transfers
    std::size_t bytes = 0;     ///< of each transfer
    std::size_t parallel = 0;  ///< transfers that are timed, each between nodes of its own
    std::size_t load = 0;      ///< others that never end
    bool hasCall = false;      ///< beside them
};

/// One network, and what is measured on it.
struct Experiment {
    std::string name;  ///< fit for a folder's, and the only such in its spec
    std::string worker;
    /// Every direction of every link of the topology.
    std::map<std::pair<std::string, std::string>, Conditions> links;
    Impairment towardsRemote;
    TransportChoice transport = TransportChoice::Udp;
    std::size_t hops = 0;  ///< behind which the worker hides
    std::size_t split = 1;
    std::uint64_t seed = 1;
    std::string parameter;  ///< that is varied; empty if none is
    double value = 0;
    std::vector<Measurement> measurements;

    /// No way there, or to another machine and back, is shaped to be longer. At most 20 s.
    [[nodiscard]] Duration longestWay() const;
    [[nodiscard]] std::vector<std::string> nodes() const;
    [[nodiscard]] std::vector<std::string> neighboursOf(const std::string& node) const;
};

struct Spec {
    static constexpr std::size_t kMaxBytes = 1'000'000;
    static constexpr std::size_t kMaxNodes = 200;
    static constexpr std::size_t kMaxExperiments = 1000;

    std::string name;
    std::filesystem::path speech;  ///< empty for the built-in sentence
    std::vector<Experiment> experiments;
};

/// A fault is given with the file's name and its line. `encoding` is for a file with no byte-order
/// mark.
Result<Spec> readSpec(const std::filesystem::path& file, std::string_view encoding = {});
/// What would be run, a line for each experiment, link and measurement.
std::string planOf(const Spec& spec);

std::string_view nameOf(Measurement::Type type);
std::string_view nameOf(PingLayer layer);
std::string_view nameOf(TransportChoice transport);

}  // namespace sotto::lab

#include "lab/spec.h"

#include <set>

#include "common/utf8_path.h"
#include "lab/yaml.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

using Type = Measurement::Type;
using Link = std::pair<std::string, std::string>;

/// The last two are the names that Ulrich's thesis gives to a ping at the call layer, and to a
/// call.
constexpr std::array<std::string_view, 7> kTypes{"ping",
                                                 "call",
                                                 "recording",
                                                 "setup",
                                                 "transfer",
                                                 "conversation_delay_ping",
                                                 "conversation_delay_call"};
constexpr std::array<std::string_view, 4> kLayers{"transport", "link", "tunnel", "call"};
constexpr std::array<std::string_view, 4> kTransports{"any", "udp", "tcp", "quic"};
constexpr double kLongestCallSeconds = 1200;

struct Parameter {
    std::string_view name;
    double least = 0;
    double most = 0;
    Duration Conditions::*time = nullptr;
    double Conditions::*figure = nullptr;
    double scale = 1;  ///< to milliseconds, or to the figure

    void set(Conditions& conditions, double value) const {
        if (time != nullptr) conditions.*time = fromMs(value * scale);
        if (figure != nullptr) conditions.*figure = value * scale;
    }
    [[nodiscard]] double get(const Conditions& conditions) const {
        return (time != nullptr ? toMs(conditions.*time) : conditions.*figure) / scale;
    }
};

constexpr std::array<Parameter, 9> kParameters{{
    {"latency_ms", 0, 5000, &Conditions::delay},
    {"jitter_ms", 0, 1000, &Conditions::jitter},
    {"loss_pct", 0, 100, nullptr, &Conditions::loss, 0.01},
    {"burst_loss_pct", 0, 99, nullptr, &Conditions::burstLoss, 0.01},
    {"burst_ms", 1, 10'000, &Conditions::burstLength},
    {"bandwidth_kbps", 1, 1e8, nullptr, &Conditions::rateKbps},
    {"queue_ms", 1, 10'000, &Conditions::queue},
    {"stall_ms", 0, 10'000, &Conditions::stall},
    {"stall_every_s", 0.1, 3600, &Conditions::stallEvery, nullptr, 1000},
}};

std::vector<std::string_view> parameterNames() {
    std::vector<std::string_view> names;
    names.reserve(kParameters.size());
    for (const Parameter& parameter : kParameters) names.push_back(parameter.name);
    return names;
}

template <typename Items>
std::string unusedName(const std::string& wanted, const Items& others) {
    std::string name = wanted;
    const auto taken = [&](const auto& other) { return other.name == name; };
    for (int number = 2; std::ranges::any_of(others, taken); ++number)
        name = wanted + '-' + std::to_string(number);
    return name;
}

Link linkIn(const Entry& entry) {
    const auto ends = entry.list();
    if (ends.size() != 2)
        entry.refuse("A link is two nodes, and a list of links looks like [[a, b], [b, c]].");
    Link link{ends[0].text(), ends[1].text()};
    if (link.first == link.second) entry.refuse("%1 cannot be linked to itself.", {link.first});
    return link;
}

std::string nodeIn(const Entry& entry, const Experiment& experiment) {
    std::string name = entry.text();
    if (experiment.neighboursOf(name).empty()) entry.refuse("The topology has no node %1.", {name});
    return name;
}

bool reaches(const Experiment& experiment, const std::string& target) {
    std::vector<std::string> reached{experiment.worker};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const std::string& next : experiment.neighboursOf(reached[i])) {
            if (std::ranges::count(reached, next) == 0) reached.push_back(next);
        }
    }
    return std::ranges::count(reached, target) > 0;
}

class SpecReader {
public:
    explicit SpecReader(Entry root) : root_(std::move(root)) {}

    Spec read(const std::filesystem::path& file) {
        root_.allow({"name", "worker", "topology", "transport", "seed", "speech", "shaping",
                     "measurements", "vary", "hops", "split"});
        spec_.name = root_.find("name") ? root_.need("name").text() : file.stem().string();
        if (const auto speech = root_.find("speech"))
            spec_.speech = file.parent_path() / pathOf(speech->text());
        if (const auto seed = root_.find("seed")) base_.seed = seed->whole(0, UINT32_MAX);
        readTopology();
        readPaths();
        for (const Entry& entry : listed("shaping")) readShaping(entry);
        for (const Entry& entry : root_.need("measurements").list()) readMeasurement(entry);
        if (base_.measurements.empty())
            root_.need("measurements").refuse("There is nothing to measure.");

        const auto transports = listed("transport");
        if (transports.empty()) expand();
        for (const Entry& entry : transports) {
            base_.transport = static_cast<TransportChoice>(entry.choice(kTransports));
            if (base_.transport == TransportChoice::Quic && !Node::hasQuic())
                entry.refuse("This build of Sotto has no QUIC.");
            expand();
        }
        return std::move(spec_);
    }

private:
    [[nodiscard]] std::vector<Entry> listed(std::string_view key) const {
        const auto entry = root_.find(key);
        return entry ? entry->list() : std::vector<Entry>();
    }

    void readTopology() {
        for (const Entry& entry : listed("topology")) {
            const Link link = linkIn(entry);
            if (base_.worker.empty()) base_.worker = link.first;
            base_.links[link] = base_.links[{link.second, link.first}] = {};
            if (base_.nodes().size() > Spec::kMaxNodes)
                entry.refuse("A topology has at most 200 nodes.");
        }
        if (const auto worker = root_.find("worker"); worker && !base_.links.empty())
            base_.worker = nodeIn(*worker, base_);
        // The way to another machine, when there is no topology.
        if (base_.links.empty()) base_.links[{}] = {};
    }

    void readPaths() {
        const auto hops = root_.find("hops");
        const auto split = root_.find("split");
        if (hops) base_.hops = hops->whole(0, NodeOptions::kMaxHops);
        if (split) base_.split = split->whole(1, 3);
        if (base_.hops > 0 && base_.split > 1)
            split->refuse("A call can be hidden or split, but not both.");
        if (isRemote() && (hops || split))
            (hops ? hops : split)->refuse("hops and split need a topology.");
    }

    void readTransfer(const Entry& entry, Measurement& measurement) const {
        entry.allow({"type", "target", "kib", "count", "parallel", "load", "call"});
        if (isRemote()) entry.refuse("A transfer needs a topology.");
        const auto number = [&](std::string_view key, std::uint32_t usual, std::uint32_t least,
                                std::uint32_t most) {
            const auto given = entry.find(key);
            return given ? given->whole(least, most) : usual;
        };
        measurement.bytes = std::size_t{1024} * number("kib", 320, 1, 1U << 20U);
        measurement.count = number("count", 10, 1, 10'000);
        measurement.parallel = number("parallel", 1, 1, 32);
        measurement.load = number("load", 0, 0, 32);
        const auto call = entry.find("call");
        measurement.hasCall =
            !call || call->choice(std::array<std::string_view, 2>{"false", "true"}) == 1;
    }

    [[nodiscard]] bool isRemote() const { return base_.worker.empty(); }

    [[nodiscard]] std::vector<Link> linksOf(const Entry& owner) const {
        std::vector<Link> links;
        const auto given = owner.find("links");
        if (!given) {
            for (const auto& each : base_.links) links.push_back(each.first);
            return links;
        }
        for (const Entry& entry : given->list()) {
            const Link& link = links.emplace_back(linkIn(entry));
            if (!base_.links.contains(link))
                entry.refuse("The topology has no link between %1 and %2.",
                             {link.first, link.second});
        }
        if (links.empty()) given->refuse("links is empty; leave it out to mean all of them.");
        return links;
    }

    void apply(Experiment& experiment, const std::vector<Link>& links, const Parameter& parameter,
               const Entry& value) const {
        const bool impairs = parameter.name == "latency_ms" || parameter.name == "jitter_ms" ||
                             parameter.name == "loss_pct" || parameter.name == "bandwidth_kbps";
        if (isRemote() && !impairs)
            value.refuse("%1 cannot be applied on the way to another machine.",
                         {std::string(parameter.name)});
        for (const Link& link : links)
            parameter.set(experiment.links.at(link), value.number(parameter.least, parameter.most));
    }

    void readShaping(const Entry& entry) {
        entry.allow({"links", "parameters"});
        const Entry parameters = entry.need("parameters");
        parameters.allow(parameterNames());
        for (const Parameter& parameter : kParameters) {
            if (const auto value = parameters.find(parameter.name))
                apply(base_, linksOf(entry), parameter, *value);
        }
    }

    void readTarget(const Entry& entry, Measurement& measurement) const {
        measurement.target = entry.text();
        measurement.remote = isRemote();
        if (isRemote()) {
            if (const auto usable = Node::checkPeer(measurement.target); !usable)
                entry.refuse(
                    "With no topology, a target is the link of a node on another machine. %1",
                    {usable.error().text()});
            return;
        }
        if (Node::checkPeer(measurement.target))
            entry.refuse("A spec with a link as its target has no topology.");
        if (nodeIn(entry, base_) == base_.worker)
            entry.refuse("The worker cannot be its own target.");
        if (!reaches(base_, measurement.target))
            entry.refuse("No links lead from %1 to %2.", {base_.worker, measurement.target});
        const bool needsLink =
            measurement.type == Type::Ping && measurement.ping.layer <= PingLayer::Link;
        if (needsLink && !base_.links.contains({base_.worker, measurement.target}))
            entry.refuse(
                "%1 is no neighbour of the worker, so it can be pinged only at the tunnel and call "
                "layers.",
                {measurement.target});
    }

    void readMeasurement(const Entry& entry) {
        const std::size_t word = entry.need("type").choice(kTypes);
        Measurement measurement;
        measurement.type = static_cast<Type>(word % 5);
        const auto count = entry.find("count");
        if (measurement.type == Type::Ping) {
            entry.allow({"type", "target", "layer", "count", "interval_ms", "timeout_ms"});
            PingOptions& ping = measurement.ping = {PingLayer::Call, 100, 20ms, {}};
            if (word == 0 || entry.find("layer"))
                ping.layer = static_cast<PingLayer>(entry.need("layer").choice(kLayers));
            if (count) ping.count = count->whole(1, 1'000'000);
            if (const auto ms = entry.find("interval_ms"))
                ping.interval = fromMs(ms->number(0, 60'000));
            if (const auto ms = entry.find("timeout_ms"))
                ping.timeout = fromMs(ms->number(1, 60'000));
        } else if (measurement.type == Type::Transfer) {
            readTransfer(entry, measurement);
        } else if (measurement.type == Type::Setup) {
            entry.allow({"type", "target", "count"});
            measurement.count = count ? count->whole(1, 10'000) : 10;
        } else {
            entry.allow({"type", "target", "seconds", "count"});
            const auto seconds = entry.find("seconds");
            if (seconds && count)
                count->refuse("A call has a count of frames or a length in seconds, not both.");
            measurement.length = count     ? count->whole(100, 120'000) * 10ms
                                 : seconds ? fromSeconds(seconds->number(1, kLongestCallSeconds))
                                           : 60s;
        }
        readTarget(entry.need("target"), measurement);
        std::string name(nameOf(measurement.type));
        if (measurement.type == Type::Ping) name.append("-").append(nameOf(measurement.ping.layer));
        if (measurement.type == Type::Transfer)
            name += '-' + std::to_string(measurement.parallel) + 'x' +
                    std::to_string(measurement.bytes / 1024) +
                    (measurement.load > 0 ? "-loaded" : "");
        measurement.name = unusedName(name, base_.measurements);
        if (base_.measurements.size() == 100) entry.refuse("A spec has at most 100 measurements.");
        base_.measurements.push_back(measurement);
    }

    void add(Experiment experiment, const std::string& suffix) {
        if (spec_.experiments.size() == Spec::kMaxExperiments)
            root_.refuse("A spec makes at most 1000 experiments.");
        experiment.name =
            unusedName(std::string(nameOf(experiment.transport)) + suffix, spec_.experiments);
        if (isRemote()) {
            const Conditions way = experiment.links.begin()->second;
            experiment.towardsRemote = {way.delay, way.jitter, way.loss, way.rateKbps};
        }
        spec_.experiments.push_back(std::move(experiment));
    }

    void expand() {
        const auto series = listed("vary");
        if (series.empty()) add(base_, "");
        std::map<std::string_view, int> uses;
        for (const Entry& entry : series) {
            entry.allow({"parameter", "values", "links"});
            const Parameter& parameter =
                kParameters[entry.need("parameter").choice(parameterNames())];
            const int use = ++uses[parameter.name];
            const auto values = entry.need("values").list();
            if (values.empty()) entry.need("values").refuse("values is empty.");
            for (const Entry& value : values) {
                Experiment experiment = base_;
                apply(experiment, linksOf(entry), parameter, value);
                experiment.parameter = parameter.name;
                if (use > 1) experiment.parameter += '_' + std::to_string(use);
                experiment.value = value.number(parameter.least, parameter.most);
                add(experiment, '-' + experiment.parameter + '-' + plainNumber(experiment.value));
            }
        }
    }

    Entry root_;
    Spec spec_;
    Experiment base_;
};

}  // namespace

Duration Experiment::longestWay() const {
    Duration sum = towardsRemote.delay;
    for (const auto& each : links) sum += each.second.delay;
    return std::min<Duration>(sum, 20s);
}

std::vector<std::string> Experiment::nodes() const {
    std::set<std::string> names;
    for (const auto& each : links) names.insert(each.first.first);
    return {names.begin(), names.end()};
}

std::vector<std::string> Experiment::neighboursOf(const std::string& node) const {
    std::vector<std::string> names;
    for (auto link = links.lower_bound({node, ""});
         link != links.end() && link->first.first == node; ++link)
        names.push_back(link->first.second);
    return names;
}

Result<Spec> readSpec(const std::filesystem::path& file, std::string_view encoding) {
    const auto text = readTextFile(file, Spec::kMaxBytes, encoding);
    if (!text) return failure(text.error());
    try {
        return SpecReader(Entry::parse(*text)).read(file);
    } catch (const Fault& fault) {
        return failure("%1, line %2: %3", file.string(), std::to_string(fault.line),
                       fault.message.text());
    }
}

std::string planOf(const Spec& spec) {
    std::string plan;
    const auto line = [&](const Message& message) { plan += message.text() + '\n'; };
    for (const Experiment& experiment : spec.experiments) {
        line({"%1: from %2, seed %3",
              {experiment.name, experiment.worker.empty() ? "here" : experiment.worker,
               std::to_string(experiment.seed)}});
        if (experiment.hops > 0)
            line({"  hidden behind %1 hops", {std::to_string(experiment.hops)}});
        if (experiment.split > 1)
            line({"  split into %1 shares", {std::to_string(experiment.split)}});
        for (const auto& [link, conditions] : experiment.links) {
            std::string shaping;
            for (const Parameter& parameter : kParameters) {
                const double value = parameter.get(conditions);
                if (value != parameter.get({}))
                    shaping.append(" ").append(parameter.name).append("=" + plainNumber(value));
            }
            line({link.first.empty() ? "  each way:%3" : "  %1 to %2:%3",
                  {link.first, link.second, shaping.empty() ? " unshaped" : shaping}});
        }
        for (const Measurement& each : experiment.measurements) {
            const std::string amount =
                each.type == Type::Ping ? std::to_string(each.ping.count) + " times, " +
                                              plainNumber(toMs(each.ping.interval)) + " ms apart"
                : each.count > 0 ? std::to_string(each.count) + " times"
                                 : plainNumber(toSeconds(each.length)) + " s";
            line({"  %1 to %2: %3",
                  {each.name, each.remote ? "another machine" : each.target, amount}});
        }
    }
    return plan;
}

std::string_view nameOf(Measurement::Type type) {
    return kTypes[static_cast<std::size_t>(type)];
}

std::string_view nameOf(PingLayer layer) {
    return kLayers[static_cast<std::size_t>(layer)];
}

std::string_view nameOf(TransportChoice transport) {
    return kTransports[static_cast<std::size_t>(transport)];
}

}  // namespace sotto::lab

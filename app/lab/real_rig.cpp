#include "lab/rig.h"

#include <condition_variable>
#include <deque>
#include <mutex>

#include "lab/shaper.h"
#include "runtime/platform/system_clock.h"

namespace sotto::lab {
namespace {

class RealRig final : public Rig {
public:
    Result<> start(const Setup& setup) {
        NodeOptions options;
        options.transport = setup.experiment.transport;
        options.autoAnswer = options.keepsRawTimes = true;
        options.sound.processing = Processing::none();
        options.sound.silent = true;
        options.sharesClock = !setup.measurement.remote;
        if (!setup.speech.empty()) {
            options.sound.inputFile = folder_ / "said.wav";
            if (auto written = writeSound(options.sound.inputFile, setup.speech); !written)
                return written;
        }
        if (!setup.measurement.remote) return startTopology(setup, options);
        targetLink_ = setup.measurement.target;
        options.sound.outputFile = folder_ / "heard.wav";
        options.answerCalls = false;
        return startNode(options, Seen{true, {}}).map([&] {
            worker().setImpairment(setup.experiment.towardsRemote);
        });
    }

    Result<> ping(const PingOptions& options) override {
        return worker().ping(targetLink_, options);
    }
    Result<> dial() override {
        return worker().call(targetLink_).map([this](CallId call) { call_ = call; });
    }
    void hangUp() override { worker().hangUp(call_); }

    Result<> connectPipe(std::size_t pipe) override {
        receivers_[pipe]->openPipe("lab");
        return senders_[pipe]->connectPipe(receivers_[pipe]->link(), "lab");
    }
    void writePipe(std::size_t pipe, std::size_t bytes, bool finishes) override {
        senders_[pipe]->writePipe(Bytes(bytes));
        if (finishes) senders_[pipe]->finishPipe();
    }
    void consumePipe(std::size_t pipe, std::size_t bytes) override {
        receivers_[pipe]->consumePipe(bytes);
    }

    std::optional<Seen> next(Duration limit) override {
        std::unique_lock lock(mutex_);
        if (!arrived_.wait_for(lock, limit, [this] { return !seen_.empty(); })) return std::nullopt;
        Seen seen = std::move(seen_.front());
        seen_.pop_front();
        return seen;
    }
    [[nodiscard]] TimePoint now() const override { return SystemClock().now(); }

    Result<Sound> heard() override {
        nodes_.clear();  // which finishes the file
        return readSound(folder_ / "heard.wav");
    }

private:
    Node& worker() { return *nodes_.back(); }

    /// `origin` is nothing for a relay, whose events are of no interest.
    Result<> startNode(const NodeOptions& options, const std::optional<Seen>& origin) {
        const auto handler = [this, origin](const Event& event) {
            if (!origin) return;
            const std::lock_guard lock(mutex_);
            seen_.push_back({origin->atWorker, event, now(), origin->pipe});
            arrived_.notify_one();
        };
        auto& kept = !origin || !origin->pipe ? nodes_ : origin->atWorker ? senders_ : receivers_;
        return Node::start(options, handler).map([&](std::unique_ptr<Node> node) {
            kept.push_back(std::move(node));
        });
    }

    /// The end itself, and its side of each pipe.
    Result<> startEnd(NodeOptions options, const Measurement& measurement, std::size_t host,
                      bool atWorker) {
        Result<> started = startNode(options, Seen{atWorker, {}});
        options.sound = {};
        options.sound.silent = true;
        for (std::size_t pipe = 0; started && pipe < measurement.parallel + measurement.load;
             ++pipe) {
            options.listen = Shaper::addressOf(host) + ':' + std::to_string(7001 + pipe);
            started = startNode(options, Seen{atWorker, {}, {}, pipe});
        }
        return started;
    }

    Result<> startTopology(const Setup& setup, const NodeOptions& ofAnEnd) {
        const Experiment& experiment = setup.experiment;
        const std::vector<std::string> order = startingOrder(setup);
        const auto numberOf = [&](const std::string& name) {
            return static_cast<std::size_t>(std::ranges::find(order, name) - order.begin());
        };
        Shaper::Wires wires;
        for (const auto& [link, conditions] : experiment.links)
            wires[{numberOf(link.first), numberOf(link.second)}] = conditions;
        auto shaper = Shaper::start(order.size(), wires, setup.seed);
        if (!shaper) return failure(shaper.error());
        shaper_ = std::move(*shaper);

        const std::size_t target = order.size() - 2;
        for (std::size_t host = 0; host < order.size(); ++host) {
            NodeOptions options = ofAnEnd;
            options.listen = Shaper::addressOf(host) + ":7000";
            options.relay = host < target;
            options.friendsOnly = options.relay || !wires.contains({target, target + 1});
            if (host == target) options.sound.outputFile = folder_ / "heard.wav";
            for (std::size_t relay = 0; relay < std::min(host, target); ++relay) {
                if (wires.contains({host, relay}))
                    options.peers.push_back(nodes_[relay]->peerLink());
            }
            if (host > target) {
                options.hops = experiment.hops;
                options.split = experiment.split;
                options.usesPassingKey = true;
            }
            const auto start = [&] {
                return options.relay ? startNode(options, std::nullopt)
                                     : startEnd(options, setup.measurement, host, host > target);
            };
            if (auto started = shaper_->on(host, start); !started) return started;
        }
        targetLink_ = nodes_[target]->link();
        return {};
    }

    TemporaryFolder folder_;
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Seen> seen_;
    std::unique_ptr<Shaper> shaper_;
    std::vector<std::unique_ptr<Node>> nodes_;  ///< the worker last
    std::vector<std::unique_ptr<Node>> receivers_;
    std::vector<std::unique_ptr<Node>> senders_;
    std::string targetLink_;
    CallId call_ = 0;
};

}  // namespace

Result<std::unique_ptr<Rig>> makeRealRig(const Rig::Setup& setup) {
    auto rig = std::make_unique<RealRig>();
    if (const auto started = rig->start(setup); !started) return failure(started.error());
    return rig;
}

}  // namespace sotto::lab

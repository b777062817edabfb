#include "lab/rig.h"

#include <condition_variable>
#include <deque>
#include <mutex>

#include "lab/shaper.h"
#include "runtime/system_clock.h"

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
        return startNode(options, true).map([&] {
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

    /// `atWorker` is nothing for a relay, whose events are of no interest.
    Result<> startNode(const NodeOptions& options, std::optional<bool> atWorker) {
        const auto handler = [this, atWorker](const Event& event) {
            if (!atWorker) return;
            const std::lock_guard lock(mutex_);
            seen_.push_back({*atWorker, event});
            arrived_.notify_one();
        };
        return Node::start(options, handler).map([this](std::unique_ptr<Node> node) {
            nodes_.push_back(std::move(node));
        });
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
            const auto role = options.relay ? std::nullopt : std::optional(host != target);
            if (auto started = shaper_->on(host, [&] { return startNode(options, role); });
                !started)
                return started;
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

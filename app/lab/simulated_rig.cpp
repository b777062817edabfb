#include "lab/rig.h"

#include <list>

#include "sim/phone.h"

namespace sotto::lab {
namespace {

class SimulatedRig final : public Rig {
public:
    explicit SimulatedRig(const Setup& setup) : clock_(setup.seed) {
        const Experiment& experiment = setup.experiment;
        const bool direct =
            experiment.links.contains({experiment.worker, setup.measurement.target});
        std::map<std::string, SimPhone*> named;
        for (const std::string& name : startingOrder(setup)) {
            const bool isEnd = name == experiment.worker || name == setup.measurement.target;
            const auto address =
                Address::parse("192.0.2." + std::to_string(phones_.size() + 1) + ":7000").value();
            SimPhone& phone = phones_.emplace_back(
                network_, address,
                SimPhone::Options{
                    .phone = {.autoAnswer = true, .keepsRawTimes = isEnd, .sharesClock = true},
                    .mesh = {.relays = !isEnd, .friendsOnly = !(isEnd && direct)}});
            phone.socket().setCarriers(experiment.transport != TransportChoice::Tcp,
                                       experiment.transport != TransportChoice::Udp);
            for (const std::string& neighbour : experiment.neighboursOf(name)) {
                if (!named.contains(neighbour)) continue;
                SimPhone& other = *named[neighbour];
                shape(phone, other, experiment.links.at({name, neighbour}));
                shape(other, phone, experiment.links.at({neighbour, name}));
                if (neighbour != setup.measurement.target)
                    phone.addNeighbour(other.book().peer.publicKey(), other.socket().address());
            }
            named[name] = &phone;
        }
        network_.setFirewall([this](const Address& from, const Address& to, Carrier) {
            return wired_.contains({from, to});
        });
        worker_ = named.at(experiment.worker);
        target_ = named.at(setup.measurement.target);
        giveVoice(*worker_, setup.speech);
        giveVoice(*target_, setup.speech).speaker = [this](std::span<const float> sound,
                                                           SoundFormat) {
            heard_.insert(heard_.end(), sound.begin(), sound.end());
        };
    }

    Result<> ping(const PingOptions& options) override {
        return Target::parse(target_->link(), worker_->book(), true, true)
            .map([&](const Target& target) {
                worker_->command(
                    [&](TimePoint now, Stack& stack) { stack.ping(now, target, options); });
            });
    }
    Result<> dial() override {
        return worker_->call(target_->link()).map([](CallId) {});
    }
    void hangUp() override { worker_->hangUp(); }

    std::optional<Seen> next(Duration limit) override {
        const auto hasNews = [](const SimPhone* phone, std::size_t taken) {
            return phone->allEvents().size() > taken;
        };
        const auto any = [&] {
            return hasNews(worker_, fromWorker_) || hasNews(target_, fromTarget_);
        };
        if (!any() && !clock_.runUntil(any, limit)) return std::nullopt;
        if (hasNews(worker_, fromWorker_)) return Seen{true, worker_->allEvents()[fromWorker_++]};
        return Seen{false, target_->allEvents()[fromTarget_++]};
    }
    [[nodiscard]] TimePoint now() const override { return clock_.now(); }
    Result<Sound> heard() override { return std::move(heard_); }

private:
    void shape(SimPhone& from, SimPhone& to, const Conditions& conditions) {
        wired_.insert({from.socket().address(), to.socket().address()});
        for (const Carrier carrier : {Carrier::Udp, Carrier::Tcp})
            network_.setOneWay(from.socket().address().over(carrier),
                               to.socket().address().over(carrier), conditions);
    }

    /// It starts to speak once the call is connected, as a sound file does.
    static SimCard& giveVoice(SimPhone& phone, const Sound& speech) {
        return phone.sound().add(
            {.name = "Lab",
             .microphone = [&phone, &speech, at = std::size_t{0}](std::span<float> sound) mutable {
                 if (!phone.pipe()->connected) return;
                 for (float& sample : sound) sample = at < speech.size() ? speech[at++] : 0;
             }});
    }

    Scheduler clock_;
    SimNetwork network_{clock_};
    std::set<std::pair<Address, Address>> wired_;
    std::list<SimPhone> phones_;
    SimPhone* worker_ = nullptr;
    SimPhone* target_ = nullptr;
    std::size_t fromWorker_ = 0;
    std::size_t fromTarget_ = 0;
    Sound heard_;
};

}  // namespace

std::vector<std::string> startingOrder(const Rig::Setup& setup) {
    std::vector<std::string> order = setup.experiment.nodes();
    for (const std::string& end : {setup.measurement.target, setup.experiment.worker}) {
        std::erase(order, end);
        order.push_back(end);
    }
    return order;
}

Result<std::unique_ptr<Rig>> makeSimulatedRig(const Rig::Setup& setup) {
    if (setup.measurement.remote) return failure("A node on another machine cannot be simulated.");
    return std::make_unique<SimulatedRig>(setup);
}

}  // namespace sotto::lab

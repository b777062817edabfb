#include "lab/rig.h"

#include <list>

#include "lab/shaper.h"
#include "sim/phone.h"

namespace sotto::lab {
namespace {

class SimulatedRig final : public Rig {
public:
    explicit SimulatedRig(const Setup& setup) : clock_(setup.seed) {
        for (const std::string& name : startingOrder(setup)) {
            const bool atWorker = name == setup.experiment.worker;
            const std::size_t host = named_.size();
            named_[name] = &add(setup, name, host, 0);
            if (!atWorker && name != setup.measurement.target) continue;
            watched_.push_back({named_[name], atWorker});
            const std::size_t pipes = setup.measurement.parallel + setup.measurement.load;
            for (std::size_t pipe = 0; pipe < pipes; ++pipe) {
                SimPhone& phone = add(setup, name, host, pipe + 1);
                (atWorker ? senders_ : receivers_).push_back(&phone);
                watched_.push_back({&phone, atWorker, pipe});
                if (atWorker) join(setup, name, phone, setup.measurement.target, *receivers_[pipe]);
            }
        }
        std::ranges::stable_sort(watched_, std::greater(), &Watched::atWorker);
        network_.setFirewall([this](const Address& from, const Address& to, Carrier) {
            return wired_.contains({from, to});
        });
        worker_ = named_.at(setup.experiment.worker);
        target_ = named_.at(setup.measurement.target);
        giveVoice(*worker_, setup.speech);
        giveVoice(*target_, setup.speech).speaker = [this](std::span<const float> sound,
                                                           SoundFormat) {
            heard_.insert(heard_.end(), sound.begin(), sound.end());
        };
    }

    Result<> ping(const PingOptions& options) override {
        return Target::parse(target_->link(), worker_->snapshot(), true, true)
            .map([&](const Target& target) {
                worker_->command(
                    [&](TimePoint now, Stack& stack) { stack.ping(now, target, options); });
            });
    }
    Result<> dial() override {
        return worker_->call(target_->link()).map([](CallId) {});
    }
    void hangUp() override { worker_->hangUp(); }

    Result<> connectPipe(std::size_t pipe) override {
        receivers_[pipe]->command([](TimePoint, Stack& stack) { stack.pipe().listen("lab"); });
        return Target::parse(receivers_[pipe]->invitation(), senders_[pipe]->snapshot(), false,
                             true)
            .map([&](const Target& target) {
                senders_[pipe]->command(
                    [&](TimePoint now, Stack& stack) { stack.connectPipe(now, target, "lab"); });
            });
    }
    void writePipe(std::size_t pipe, std::size_t bytes, bool finishes) override {
        senders_[pipe]->command([&](TimePoint now, Stack& stack) {
            stack.pipe().write(now, Bytes(bytes));
            if (finishes) stack.pipe().finishWriting(now);
        });
    }
    void consumePipe(std::size_t pipe, std::size_t bytes) override {
        receivers_[pipe]->command(
            [&](TimePoint now, Stack& stack) { stack.pipe().consumed(now, bytes); });
    }

    std::optional<Seen> next(Duration limit) override {
        const auto any = [&] { return std::ranges::any_of(watched_, &Watched::hasNews); };
        if (!any() && !clock_.runUntil(any, limit)) return std::nullopt;
        Watched& from = *std::ranges::find_if(watched_, &Watched::hasNews);
        Seen seen{from.atWorker, from.phone->allEvents()[from.taken++], now(), from.pipe};
        if (!from.hasNews()) {
            from.phone->forgetEvents();
            from.taken = 0;
        }
        return seen;
    }
    [[nodiscard]] TimePoint now() const override { return clock_.now(); }
    Result<Sound> heard() override { return std::move(heard_); }

private:
    struct Watched {
        SimPhone* phone = nullptr;
        bool atWorker = false;
        std::optional<std::size_t> pipe{};
        std::size_t taken = 0;

        [[nodiscard]] bool hasNews() const { return phone->allEvents().size() > taken; }
    };

    /// The `number`-th node on that host, linked to the neighbours that have started.
    SimPhone& add(const Setup& setup, const std::string& name, std::size_t host,
                  std::size_t number) {
        const Experiment& experiment = setup.experiment;
        const std::string& target = setup.measurement.target;
        const bool atWorker = name == experiment.worker;
        const bool isEnd = atWorker || name == target;
        const bool direct = experiment.links.contains({experiment.worker, target});
        const auto address =
            Address::parse(Shaper::addressOf(host) + ':' + std::to_string(7000 + number));
        SimPhone& phone = phones_.emplace_back(
            network_, address.value(),
            SimPhone::Options{
                .phone = {.autoAnswer = true, .keepsRawTimes = isEnd, .sharesClock = true},
                .mesh = {.relays = !isEnd,
                         .friendsOnly = !(isEnd && direct),
                         .split = atWorker ? experiment.split : 1},
                .hiding = {atWorker ? experiment.hops : 0}});
        const TransportChoice choice = experiment.transport;
        phone.socket().setCarriers(choice == TransportChoice::Any || choice == TransportChoice::Udp,
                                   choice != TransportChoice::Udp, choice == TransportChoice::Quic);
        for (const std::string& neighbour : experiment.neighboursOf(name)) {
            if (!named_.contains(neighbour)) continue;
            SimPhone& other = *named_[neighbour];
            join(setup, name, phone, neighbour, other);
            if (neighbour != target)
                phone.addNeighbour(other.snapshot().peer.publicKey(), other.socket().address());
        }
        return phone;
    }

    void join(const Setup& setup, const std::string& name, SimPhone& phone,
              const std::string& otherName, SimPhone& other) {
        const auto& links = setup.experiment.links;
        if (!links.contains({name, otherName})) return;
        shape(phone, other, links.at({name, otherName}));
        shape(other, phone, links.at({otherName, name}));
    }

    void shape(SimPhone& from, SimPhone& to, const Conditions& conditions) {
        wired_.insert({from.socket().address(), to.socket().address()});
        for (const Carrier carrier : kCarriers)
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
    std::map<std::string, SimPhone*> named_;
    std::vector<SimPhone*> senders_;
    std::vector<SimPhone*> receivers_;
    std::vector<Watched> watched_;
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

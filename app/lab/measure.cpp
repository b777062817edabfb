#include "lab/measure.h"

#include <nlohmann/json.hpp>

#include "audio/frame.h"
#include "lab/gaps.h"
#include "lab/transfers.h"
#include "lab/yaml.h"
#include "store/files.h"

namespace sotto::lab {
namespace {

using Type = Measurement::Type;

/// For relays to link up and hear of each other.
constexpr Duration kMeshTime = 3s;
/// Said before and after the speech that counts.
constexpr Duration kWarmUp = 3s;
constexpr Duration kTail = 2s;
/// Longer than any time-out of a node's own.
constexpr Duration kPatience = 90s;
constexpr Duration kLongestRound = 15min;
/// After that the call goes on in silence, which is the same on the wire.
constexpr Duration kTalkBesideTransfers = 2min;

std::string microseconds(std::optional<double> ms) {
    return ms ? plainNumber(std::round(*ms * 1e6) / 1e3) : "-1";
}

class Session {
public:
    Session(const Bench& bench, const Experiment& experiment, const Measurement& measurement,
            std::filesystem::path folder)
        : bench_(bench),
          experiment_(experiment),
          measurement_(measurement),
          folder_(std::move(folder)),
          entry_{{"name", measurement.name}, {"type", lab::nameOf(measurement.type)}} {}

    Result<Json> run() {
        Result<> done = measurement_.type == Type::Ping       ? ping()
                        : measurement_.type == Type::Setup    ? setUps()
                        : measurement_.type == Type::Transfer ? transfers()
                                                              : call();
        return done.map([&] { return entry_; });
    }

private:
    Result<> build(std::uint64_t repeat = 0) {
        rig_.reset();
        ends_ = {};
        const Rig::Setup setup{experiment_, measurement_, speech_,
                               experiment_.seed + 1000 * repeat};
        return (bench_.simulated ? makeSimulatedRig(setup) : makeRealRig(setup))
            .map([&](std::unique_ptr<Rig> rig) {
                rig_ = std::move(rig);
                if (experiment_.nodes().size() > 2)
                    wait(kMeshTime, [](const Rig::Seen&) { return false; });
            });
    }

    /// Whether `done` came to hold, before the time was up or the user stopped the run.
    bool wait(Duration limit, const std::function<bool(const Rig::Seen&)>& done) {
        for (const TimePoint end = rig_->now() + limit; !bench_.stop && rig_->now() < end;) {
            const auto seen = rig_->next(std::min<Duration>(end - rig_->now(), 100ms));
            if (!seen) continue;
            if (const auto* ended = std::get_if<CallEnded>(&seen->event))
                ends_[seen->atWorker ? 0 : 1] = *ended;
            if (const auto* change = std::get_if<CallChanged>(&seen->event)) {
                if (change->state == CallState::Connecting && seen->atWorker == measurement_.remote)
                    listensAt_ = rig_->now();
            }
            if (done(*seen)) return true;
        }
        return false;
    }

    Result<> fail(const Message& cause) {
        entry_["error"] = cause.text();
        return {};
    }

    Result<> write(const std::string& suffix, const std::string& text) {
        return writeWholeFile(folder_ / (measurement_.name + suffix), text);
    }

    Result<> ping() {
        entry_["layer"] = lab::nameOf(measurement_.ping.layer);
        if (auto built = build(); !built) return built;
        PingOptions options = measurement_.ping;
        if (options.timeout == Duration{}) options.timeout = 2s + 2 * experiment_.longestWay();
        if (const auto started = rig_->ping(options); !started) return fail(started.error());
        std::string csv = "round_trip_us\n";
        const bool ended = wait(
            kPatience + options.count * (options.interval + options.timeout),
            [&](const Rig::Seen& seen) {
                if (const auto* result = std::get_if<PingResult>(&seen.event))
                    csv += microseconds(result->roundTrip ? std::optional(toMs(*result->roundTrip))
                                                          : std::nullopt) +
                           '\n';
                const auto* end = std::get_if<PingEnded>(&seen.event);
                if (end != nullptr && end->error) fail(*end->error);
                return end != nullptr;
            });
        if (!ended) fail({"The pings did not end."});
        return write(".csv", csv);
    }

    bool connect() {
        if (const auto dialled = rig_->dial(); !dialled) return !fail(dialled.error());
        return wait(kPatience,
                    [&](const Rig::Seen& seen) {
                        const auto* change = std::get_if<CallChanged>(&seen.event);
                        return ends_[0] || (seen.atWorker && change != nullptr &&
                                            change->state == CallState::Connected);
                    }) &&
               !ends_[0];
    }

    void hangUp() {
        rig_->hangUp();
        const auto over = [&](const Rig::Seen& = {}) {
            return ends_[0] && (ends_[1] || measurement_.remote);
        };
        if (!over()) wait(5s, over);
    }

    Result<> setUps() {
        constexpr std::size_t kSteps = static_cast<std::size_t>(SetupStep::Kind::Voice) + 1;
        std::string csv = "total_us";
        for (std::size_t step = 0; step < kSteps; ++step)
            csv.append(",").append(sotto::nameOf(static_cast<SetupStep::Kind>(step))).append("_us");
        csv += '\n';
        bool anyConnected = false;
        for (std::uint32_t repeat = 0; repeat < measurement_.count && !bench_.stop; ++repeat) {
            if (auto built = build(repeat); !built) return built;
            anyConnected = connect() || anyConnected;
            hangUp();
            const SetupTimes times = ends_[0] ? ends_[0]->report.setup : SetupTimes();
            std::array<std::optional<double>, kSteps> steps{};
            if (times.totalMs) steps.fill(0.0);
            for (const SetupStep& step : times.steps) {
                if (step.finished) steps[static_cast<std::size_t>(step.kind)] = step.ms;
            }
            csv += microseconds(times.totalMs);
            for (const auto& ms : steps) csv += ',' + microseconds(ms);
            csv += '\n';
        }
        if (!anyConnected && ends_[0]) fail(ends_[0]->reason);
        return write(".csv", csv);
    }

    Result<> call() {
        const bool records = measurement_.type == Type::Recording;
        const Duration length =
            measurement_.length + (records ? kWarmUp + kTail + experiment_.longestWay() : 0s);
        speech_ = repeated(bench_.speech, length + kTail);
        if (auto built = build(); !built) return built;
        const bool connected = connect();
        speaksAt_ = rig_->now();
        const bool whole =
            connected && !wait(length, [&](const Rig::Seen&) { return ends_[0].has_value(); });
        hangUp();
        if (!ends_[0] || bench_.stop)
            return entry_.contains("error") ? Result<>() : fail({"The call did not end."});
        if (!whole) fail(ends_[0]->reason);

        keepReport();
        return write(".csv", rawTimes()).and_then([&] {
            return records && whole ? recording() : Result<>();
        });
    }

    void keepReport() {
        if (!ends_[0]) return;
        // Only the end that hangs up sends its last figures.
        CallReport& report = ends_[0]->report;
        if (ends_[1] && ends_[1]->report.setup.totalMs) report.outgoing = ends_[1]->report.incoming;
        entry_["report"] = Json::parse(toJson(report));
    }

    Result<> transfers() {
        if (measurement_.hasCall) speech_ = repeated(bench_.speech, kTalkBesideTransfers);
        if (auto built = build(); !built) return built;
        if (measurement_.hasCall && !connect())
            return ends_[0] ? fail(ends_[0]->reason) : fail({"The call did not connect."});
        Transfers transfers(*rig_, measurement_);
        transfers.startLoad();
        wait(kWarmUp, [&](const Rig::Seen& seen) {
            transfers.follow(seen);
            return false;
        });
        for (std::uint32_t round = 0; round < measurement_.count && !entry_.contains("error");
             ++round) {
            transfers.startRound();
            const bool ended = wait(kLongestRound, [&](const Rig::Seen& seen) {
                transfers.follow(seen);
                return transfers.isRoundOver();
            });
            if (!ended) fail({"A transfer did not end."});
            if (const auto& error = transfers.error()) fail(*error);
        }
        if (ends_[0]) fail(ends_[0]->reason);
        if (measurement_.hasCall) hangUp();
        keepReport();
        if (const auto fairness = transfers.fairness()) entry_["fairness"] = *fairness;
        std::string csv = rawTimes();
        for (const auto& [firstByte, lastByte] : transfers.timings()) {
            csv += "transfer,first_byte," + microseconds(toMs(firstByte)) + '\n';
            csv += "transfer,last_byte," + microseconds(toMs(lastByte)) + '\n';
        }
        return write(".csv", csv);
    }

    /// The directions are the worker's. Each end has the times of its own stages, so those of a
    /// remote target are missing.
    [[nodiscard]] std::string rawTimes() const {
        std::string csv = "direction,stage,us\n";
        for (std::size_t end = 0; end < ends_.size(); ++end) {
            if (!ends_[end]) continue;
            for (const RawTime& time : ends_[end]->rawTimes) {
                const bool spoken = time.stage && isSpeakers(*time.stage);
                csv.append(spoken == (end == 0) ? "outgoing," : "incoming,")
                    .append(time.stage ? sotto::nameOf(*time.stage) : "mouth_to_ear");
                csv += ',' + microseconds(time.microseconds / 1e3) + '\n';
            }
            const auto& packets = ends_[end]->report.incoming.packets;
            for (std::uint32_t lost = packets ? packets->lost : 0; lost > 0; --lost)
                csv.append(end == 0 ? "incoming" : "outgoing").append(",network,-1\n");
        }
        return csv;
    }

    Result<> recording() {
        auto heard = rig_->heard();
        if (!heard) return fail(heard.error());
        // The two then begin together, or with what is heard up to a second behind.
        const CallReport& report = ends_[0]->report;
        const double delayMs = report.outgoing.mouthToEar.medianMs +
                               (measurement_.remote ? report.incoming.mouthToEar.medianMs : 0);
        const Duration early = kWarmUp + std::max(speaksAt_ - listensAt_ - 100ms, Duration{}) +
                               std::max(fromMs(delayMs) - 1s, Duration{});
        heard->erase(heard->begin(), heard->begin() + std::min<std::ptrdiff_t>(samplesIn(early),
                                                                               std::ssize(*heard)));
        const std::ptrdiff_t warmUp = samplesIn(kWarmUp);
        const Sound said(speech_.begin() + warmUp,
                         speech_.begin() + warmUp + samplesIn(measurement_.length));

        const auto gaps = findGaps(said, *heard);
        std::string csv = "at_us,length_us\n";
        Duration longest{};
        for (const Gap& gap : gaps.value_or(std::vector<Gap>())) {
            csv += microseconds(toMs(gap.at)) + ',' + microseconds(toMs(gap.length)) + '\n';
            longest = std::max(longest, gap.length);
        }
        entry_["gaps"] = {{"count", gaps ? Json(gaps->size()) : Json(nullptr)},
                          {"longest_ms", gaps ? Json(toMs(longest)) : Json(nullptr)},
                          {"seconds", toSeconds(measurement_.length)},
                          {"class", gaps ? classOf(*gaps, measurement_.length) : 4}};
        return write("-gaps.csv", csv)
            .and_then(
                [&] { return writeSound(folder_ / (measurement_.name + "-said.flac"), said); })
            .and_then(
                [&] { return writeSound(folder_ / (measurement_.name + "-heard.flac"), *heard); });
    }

    const Bench& bench_;
    const Experiment& experiment_;
    const Measurement& measurement_;
    std::filesystem::path folder_;
    Json entry_;
    Sound speech_;
    TimePoint listensAt_{};  ///< when the recording began
    TimePoint speaksAt_{};
    std::unique_ptr<Rig> rig_;
    std::array<std::optional<CallEnded>, 2> ends_;  ///< the worker's and the target's
};

}  // namespace

Result<Json> measure(const Bench& bench, const Experiment& experiment,
                     const Measurement& measurement, const std::filesystem::path& folder) {
    return Session(bench, experiment, measurement, folder).run();
}

}  // namespace sotto::lab

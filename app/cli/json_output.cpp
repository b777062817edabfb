#include "cli/json_output.h"

#include "cli/listing.h"

namespace sotto::cli {
namespace {

Json inMicroseconds(std::optional<Duration> duration) {
    return duration ? Json(static_cast<double>(duration->count()) / 1e3) : Json(nullptr);
}

}  // namespace

std::string linkAsJson(const std::string& link) {
    return onOneLine({{"link", link}});
}

std::string devicesAsJson(const std::vector<SoundDevice>& devices) {
    Json list = Json::array();
    for (const SoundDevice& device : devices) {
        list.push_back({{"name", device.name},
                        {"input_channels", device.inputChannels},
                        {"output_channels", device.outputChannels},
                        {"sample_rate", device.sampleRate},
                        {"default_input", device.defaultInput},
                        {"default_output", device.defaultOutput}});
    }
    return onOneLine(list);
}

std::string checksAsJson(const std::vector<Check>& checks) {
    Json list = Json::array();
    for (const Check& check : checks)
        list.push_back(
            {{"name", check.name}, {"state", nameOf(check.state)}, {"detail", check.detail}});
    return onOneLine(list);
}

std::string callAsJson(const CallEnded& end) {
    Json json = Json::parse(sotto::toJson(end.report));
    json["reason"] = end.reason.text();
    return onOneLine(json);
}

std::string pingsAsJson(PingLayer layer, const RoundTrips& roundTrips) {
    const PingSummary summary = summarise(roundTrips);
    const auto figure = [&](Duration PingSummary::Spread::*field) {
        return summary.spread ? inMicroseconds(*summary.spread.*field) : Json(nullptr);
    };
    Json each = Json::array();
    for (const auto& roundTrip : roundTrips) each.push_back(inMicroseconds(roundTrip));
    return onOneLine({{"layer", nameOf(layer)},
                      {"sent", summary.sent},
                      {"lost", summary.lost},
                      {"min_us", figure(&PingSummary::Spread::least)},
                      {"median_us", figure(&PingSummary::Spread::median)},
                      {"p99_us", figure(&PingSummary::Spread::p99)},
                      {"max_us", figure(&PingSummary::Spread::most)},
                      {"round_trips_us", each}});
}

}  // namespace sotto::cli

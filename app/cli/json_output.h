#pragma once

#include "api/check.h"
#include "api/sound.h"
#include "cli/ping_summary.h"

/// The results under `--json`, each on one line. Like the report, they never lose a key.
namespace sotto::cli {

std::string linkAsJson(const std::string& link);
std::string devicesAsJson(const std::vector<SoundDevice>& devices);
std::string checksAsJson(const std::vector<Check>& checks);
std::string callAsJson(const CallEnded& end);
std::string pingsAsJson(PingLayer layer, const RoundTrips& roundTrips);

}  // namespace sotto::cli

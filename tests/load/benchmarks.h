#pragma once

#include <span>
#include <string>

/// Each prints its figures, and returns whether they meet their targets.
namespace sotto::load {

bool benchRelay();
bool benchPipe();
bool benchCalls();
bool benchOverload();
bool benchFlood(std::span<const std::string> arguments);

}  // namespace sotto::load

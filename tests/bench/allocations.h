#pragma once

#include <cstdint>

namespace sotto {

/// How often this process has asked the heap for memory, from C and C++ alike.
std::uint64_t allocationCount();

}  // namespace sotto

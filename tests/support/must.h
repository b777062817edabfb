#pragma once

#include <stdexcept>

#include "base/result.h"

namespace sotto {

/// Throws its sentence, which fails the test, unless it worked.
template <typename T>
void must(const Result<T>& result) {
    if (!result) throw std::runtime_error(result.error().text());
}

}  // namespace sotto

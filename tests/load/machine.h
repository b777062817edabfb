#pragma once

#include <sys/types.h>

#include <functional>
#include <initializer_list>
#include <vector>

#include "base/time.h"

/// What a benchmark needs of Linux.
namespace sotto::load {

/// The load comes from one core, and what is measured runs on another.
enum Core : std::uint8_t { kLoadCore, kSubjectCore };

/// Keeps the calling thread, and all that it starts meanwhile, on those cores. Throws with fewer
/// than two.
class Pinned {
public:
    Pinned(std::initializer_list<Core> cores);
    ~Pinned();
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

private:
    cpu_set_t before_{};
};

/// A copy of this process that runs `body`, and dies with this object or with its parent.
class Child {
public:
    Child(std::initializer_list<Core> cores, const std::function<void()>& body);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }

private:
    pid_t id_;
};

TimePoint now();
/// Resident memory that is not mapped from files.
double privateKilobytesOf(pid_t process);
/// Zero if there are none.
double quantile(std::vector<double> values, double fraction);
inline double median(std::vector<double> values) {
    return quantile(std::move(values), 0.5);
}

}  // namespace sotto::load

#include "runtime/metronome.h"

#include "runtime/system_clock.h"

namespace sotto {
namespace {

/// After a longer halt, as when the machine slept, the missed beats are let go.
constexpr Duration kLongestCatchUp = 1s;

}  // namespace

Metronome::Metronome(std::function<void(TimePoint)> beat)
    : thread_([beat = std::move(beat)](const std::stop_token& stop) {
          const SystemClock clock;
          for (TimePoint due = clock.now(); !stop.stop_requested(); due += kPeriod) {
              std::this_thread::sleep_for(due - clock.now());
              const TimePoint now = clock.now();
              if (now - due > kLongestCatchUp) due = now;
              beat(now);
          }
      }) {}

}  // namespace sotto

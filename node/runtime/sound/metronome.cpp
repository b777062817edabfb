#include "runtime/sound/metronome.h"

#include "runtime/platform/system_clock.h"

namespace sotto {

Metronome::Metronome(std::function<void(TimePoint)> beat)
    : thread_([beat = std::move(beat)](const std::stop_token& stop) {
          const SystemClock clock;
          for (TimePoint due = clock.now(); !stop.stop_requested(); due += kPeriod) {
              std::this_thread::sleep_for(due - clock.now());
              const TimePoint now = clock.now();
              if (now - due > kDeviceAbsence) due = now;  // the engine skips that time
              beat(now);
          }
      }) {}

}  // namespace sotto

#pragma once

#include <memory>

#include "api/sound.h"
#include "audio/frame.h"

namespace sotto {

/// Echo cancelling, noise suppression and gain control, one tick at a time on one thread.
/// Gain is applied to the samples: the system's volume is never touched.
class Processor {
public:
    using TickView = std::span<const float, kTickSamples>;

    virtual ~Processor() = default;

    /// Names the library that does the processing.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// Takes effect with the next tick.
    virtual void configure(Processing processing) = 0;
    /// `played` is what the speaker played shortly before its echo, if any, reached `microphone`.
    virtual void process(std::span<float, kTickSamples> microphone, TickView played) = 0;
    /// How far the output trails the input, as configured now.
    [[nodiscard]] virtual Duration delay() const = 0;
};

/// Makes the best processor that this build has.
std::unique_ptr<Processor> makeProcessor();

}  // namespace sotto

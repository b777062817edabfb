#include "audio/removal_meter.h"

namespace sotto {

void RemovalMeter::heard(const TickSamples& microphone) {
    before_ = std::exchange(latest_, {dot(microphone, microphone)});
}

void RemovalMeter::estimated(const TickSamples& echo) {
    latest_.echo = dot(echo, echo);
}

void RemovalMeter::sent(const TickSamples& sound, bool isSpeaking) {
    constexpr float kWeight = 0.02F;
    const bool isEcho = before_.echo > before_.heard / 2;
    const bool isNoise = before_.echo < before_.heard / 100;
    if (isSpeaking || before_.heard < kTinyPower || !(isEcho || isNoise)) return;
    const float decibels = 10 * std::log10(before_.heard / (dot(sound, sound) + kTinyPower));
    std::optional<float>& mean = isEcho ? removed_.echoDb : removed_.noiseDb;
    mean = std::lerp(mean.value_or(decibels), std::max(decibels, 0.0F), kWeight);
}

}  // namespace sotto

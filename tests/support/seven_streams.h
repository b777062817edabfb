#pragma once

#include "audio/audio_engine.h"
#include "audio/sync_buffer.h"
#include "sim/scheduler.h"
#include "support/test_voice.h"

namespace sotto {

/// An audio engine with as many streams as it takes, each of which brings back what was said.
struct SevenStreams {
    SevenStreams() {
        for (auto& pipe : pipes) pipe = std::make_shared<VoicePipe>();
        engine.setStreams(pipes);
    }

    /// One tick of the microphone. Only the first `talkers` streams get their frame back.
    void speak(std::size_t talkers) {
        clock.runFor(kTick);
        std::array<float, kTickSamples> said{};
        voice(said);
        for (float& sample : said) sample /= 8;
        engine.capture(clock.now(), said, {});
        engine.work();
        for (std::size_t each = 0; each < pipes.size(); ++each) {
            for (PlayedFrame frame; pipes[each]->played.pop(frame);) continue;
            for (RecordedFrame frame; pipes[each]->recorded.pop(frame); ++recorded[each]) {
                if (each < talkers)
                    pipes[each]->arrived.push({.frame = frame.frame, .opened = clock.now()});
            }
        }
    }
    void play() { engine.render(clock.now(), played, {}); }
    void advance(std::size_t talkers) {
        speak(talkers);
        play();
    }

    Scheduler clock{1};
    TestVoice voice{1, 120, false};
    Mixer mixer;
    AudioEngine engine{clock, Processing::none(), mixer, [] {}};
    std::array<std::shared_ptr<VoicePipe>, AudioEngine::kMaxStreams> pipes;
    std::array<std::size_t, AudioEngine::kMaxStreams> recorded{};
    std::array<float, kTickSamples> played{};
};

}  // namespace sotto

#pragma once

#include <functional>
#include <optional>

#include "api/events.h"
#include "audio/sound_system.h"
#include "runtime/sound/sound_file.h"

namespace sotto {

/// Stands in for the devices with files, an echo or silence, paced in real time.
class FileSound {
public:
    using Emit = std::function<void(const Event&)>;

    /// Whether these options do without devices.
    static bool serves(const SoundOptions& options);
    static Result<std::unique_ptr<FileSound>> open(const SoundOptions& options);

    /// Runs one call until the stream is destroyed. The input file waits for `isConnected`. `emit`
    /// is called on the stream's thread.
    std::unique_ptr<SoundStream> start(CallId call, SoundEngine& engine,
                                       const std::atomic<bool>& isConnected, Emit emit);

private:
    class Stream;

    std::optional<SoundFileReader> input_;
    std::optional<SoundFileWriter> output_;

    bool echo_ = false;
};

}  // namespace sotto

#include "runtime/sound/file_sound.h"

#include <utility>

#include "runtime/sound/metronome.h"

namespace sotto {
namespace {

/// The end of the file must get through the listener's jitter buffer before a hang-up follows it.
constexpr Duration kTimeToBeHeard = 500ms;
/// A file has no converter and no buffer.
constexpr DeviceDelay kNoDelay{{}, Source::Measured};

}  // namespace

class FileSound::Stream final : public SoundStream {
public:
    Stream(FileSound& files, CallId call, SoundEngine& engine, const std::atomic<bool>& isConnected,
           Emit emit)
        : files_(files),
          call_(call),
          isConnected_(isConnected),
          emit_(std::move(emit)),
          speaker_(engine, DevicePort::Role::Speaker, {}, 0),
          microphone_(engine, DevicePort::Role::Microphone,
                      {files.input_ ? files.input_->rate() : kSampleRate, 1}, 0),
          metronome_(std::in_place, [this](TimePoint now) { beat(now); }) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() override = default;

private:
    void beat(TimePoint now) {
        std::array<float, Metronome::kSamples> heard{};
        speaker_.render(now, heard, kNoDelay);

        // Not every rate has a whole number of samples in a beat.
        const std::int64_t due = ++beats_ * microphone_.format().rate / (1s / Metronome::kPeriod);
        said_.assign(static_cast<std::size_t>(due - std::exchange(samplesSaid_, due)), 0.0F);
        if (files_.input_) {
            readInput(now, *files_.input_);
        } else if (files_.echo_) {
            std::ranges::copy(heard, said_.begin());
        }
        microphone_.capture(now, said_, kNoDelay);

        if (!files_.output_ || writeFailed_) return;
        const auto written = files_.output_->write(heard);
        if (auto moved = files_.output_->takeNotice())
            emit_(Notice{Notice::Topic::File, std::move(*moved), /*trouble=*/false});
        if (!written) {
            writeFailed_ = true;
            emit_(Notice{Notice::Topic::File, written.error()});
        }
    }

    void readInput(TimePoint now, SoundFileReader& input) {
        if (!isConnected_.load()) return;
        if (!announceAt_ && !input.read(said_)) announceAt_ = now + kTimeToBeHeard;
        if (announceAt_ && now >= *announceAt_) {
            announceAt_ = kNever;
            emit_(InputEnded{call_});
        }
    }

    FileSound& files_;
    CallId call_;
    const std::atomic<bool>& isConnected_;
    Emit emit_;
    DevicePort speaker_;
    DevicePort microphone_;
    std::vector<float> said_;
    std::int64_t beats_ = 0;
    std::int64_t samplesSaid_ = 0;
    std::optional<TimePoint> announceAt_;
    bool writeFailed_ = false;
    std::optional<Metronome> metronome_;  // last, since its thread uses the rest
};

bool FileSound::serves(const SoundOptions& options) {
    return !options.inputFile.empty() || !options.outputFile.empty() || options.echo ||
           options.silent;
}

Result<std::unique_ptr<FileSound>> FileSound::open(const SoundOptions& options) {
    if (options.echo && !options.inputFile.empty()) {
        return failure(Code::EchoAndFile);
    }
    std::error_code error;
    if (std::filesystem::equivalent(options.inputFile, options.outputFile, error)) {
        return failure(Code::SameSoundFile);
    }
    auto files = std::make_unique<FileSound>();
    files->echo_ = options.echo;
    if (!options.inputFile.empty()) {
        auto input = SoundFileReader::open(options.inputFile);
        if (!input) return failure(input.error());
        files->input_ = std::move(*input);
    }
    if (!options.outputFile.empty()) {
        auto output = SoundFileWriter::open(options.outputFile);
        if (!output) return failure(output.error());
        files->output_ = std::move(*output);
    }
    return files;
}

std::unique_ptr<SoundStream> FileSound::start(CallId call, SoundEngine& engine,
                                              const std::atomic<bool>& isConnected, Emit emit) {
    if (const auto rewound = input_ ? input_->rewind() : Result<>(); !rewound)
        emit(Notice{Notice::Topic::File, rewound.error()});
    return std::make_unique<Stream>(*this, call, engine, isConnected, std::move(emit));
}

}  // namespace sotto

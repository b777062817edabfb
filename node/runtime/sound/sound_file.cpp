#include "runtime/sound/sound_file.h"

#include <sndfile.h>

#include <cctype>
#include <cerrno>

#include "audio/converter.h"
#include "base/text.h"
#include "store/files.h"
#include "store/private_files.h"

namespace sotto {
namespace {

constexpr int kLowestRate = 1000;
constexpr int kHighestRate = 768000;
/// Twelve hours, which is what the 32-bit sizes in a WAV file can describe.
constexpr std::int64_t kMostSamples = std::int64_t{kSampleRate} * 3600 * 12;

SoundFileHandle openFile(const std::filesystem::path& path, int mode, SF_INFO& info) {
#ifdef _WIN32
    return {sf_wchar_open(path.c_str(), mode, &info), sf_close};
#else
    return {sf_open(path.c_str(), mode, &info), sf_close};
#endif
}

int formatFor(const std::filesystem::path& path) {
    std::string ending = displayName(path.extension());
    for (char& c : ending) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    if (ending == ".flac") return SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
    if (ending == ".ogg") return SF_FORMAT_OGG | SF_FORMAT_VORBIS;
    if (ending == ".aiff" || ending == ".aif") return SF_FORMAT_AIFF | SF_FORMAT_PCM_16;
    return SF_FORMAT_WAV | SF_FORMAT_PCM_16;
}

/// A pipe can block for ever, and the call and its hanging up with it.
Result<> refusePipe(const std::filesystem::path& path) {
    std::error_code error;
    if (!std::filesystem::is_fifo(path, error) && !std::filesystem::is_socket(path, error))
        return {};
    return failure(Code::SoundFileIsPipe, displayName(path));
}

auto cannotWrite(const std::filesystem::path& path) {
    return failure(Code::SoundFileUnwritable, displayName(path),
                   std::generic_category().message(errno));
}

/// Whether the file holds a recording that must be kept. Fails if it holds anything else.
Result<bool> holdsRecording(const std::filesystem::path& path) {
    // No format's header is larger.
    constexpr std::uintmax_t kHeaderBytes = 4096;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error || size == 0) return false;

    SF_INFO info{};
    const SoundFileHandle file =
        isOwnOutput(path) ? SoundFileHandle(nullptr, sf_close) : openFile(path, SFM_READ, info);
    const char* software = file ? sf_get_string(file.get(), SF_STR_SOFTWARE) : nullptr;
    if (!file || info.samplerate != kSampleRate || info.channels != 1 ||
        info.format != formatFor(path) ||
        (software != nullptr && !std::string_view(software).starts_with("libsndfile"))) {
        return failure(Code::FileIsNoRecording, displayName(path));
    }
    float sample = 0;
    return size > kHeaderBytes || sf_read_float(file.get(), &sample, 1) == 1;
}

}  // namespace

Result<SoundFileReader> SoundFileReader::open(const std::filesystem::path& path) {
    std::error_code error;
    const auto type = std::filesystem::status(path, error).type();
    if (type == std::filesystem::file_type::not_found) {
        return failure(Code::SoundFileMissing, displayName(path));
    }
    if (type == std::filesystem::file_type::directory) {
        return failure(Code::SoundFileIsFolder, displayName(path));
    }
    if (auto ordinary = refusePipe(path); !ordinary) return failure(ordinary.error());
    SF_INFO info{};
    SoundFileHandle file = openFile(path, SFM_READ, info);
    if (!file && sf_error(nullptr) == SF_ERR_SYSTEM) {
        return failure(Code::SoundFileUnreadable, displayName(path),
                       std::generic_category().message(errno));
    }
    if (!file) {
        return failure(Code::NotASoundFile, displayName(path));
    }
    if (info.frames == 0) return failure(Code::SoundFileEmpty, displayName(path));
    if (info.samplerate < kLowestRate || info.samplerate > kHighestRate) {
        return failure(Code::SampleRateOutOfRange, displayName(path),
                       std::to_string(info.samplerate));
    }
    return SoundFileReader(path, std::move(file), info.samplerate, info.channels);
}

std::size_t SoundFileReader::readSome(std::span<float> mono) {
    interleaved_.assign(mono.size() * static_cast<std::size_t>(channels_), 0.0F);
    const sf_count_t frames = sf_readf_float(file_.get(), interleaved_.data(), std::ssize(mono));
    toMono(interleaved_, channels_, 0, channels_, mono);
    return static_cast<std::size_t>(std::max<sf_count_t>(frames, 0));
}

Result<> SoundFileReader::rewind() {
    if (sf_seek(file_.get(), 0, SEEK_SET) == 0) return {};
    return open(path_).map([this](SoundFileReader again) { *this = std::move(again); });
}

SoundFileWriter::SoundFileWriter(std::filesystem::path path)
    : path_(std::move(path)), file_(nullptr, sf_close) {}

Result<SoundFileWriter> SoundFileWriter::open(const std::filesystem::path& path) {
    if (auto ordinary = refusePipe(path); !ordinary) return failure(ordinary.error());
    const auto earlier = holdsRecording(path);
    if (!earlier) return failure(earlier.error());
    SoundFileWriter writer(path);
    // Where there is nothing to keep, a call that never connects leaves a file with no sound.
    const Result<> usable = *earlier ? checkMovable(path) : writer.create();
    if (!usable) return failure(usable.error());
    // Another program may use the name before the first write(), so the file is not held.
    if (!isOwnOutput(path)) writer.file_.reset();
    return writer;
}

Result<> SoundFileWriter::begin() {
    const auto earlier = holdsRecording(path_);
    if (!earlier) return failure(earlier.error());
    if (*earlier) {
        const auto aside = moveAside(path_);
        if (!aside) return failure(aside.error());
        private_files::closeToOthers(*aside);
        notice_ = {Code::EarlierRecordingKept, {displayName(*aside)}};
    }
    return create();
}

Result<> SoundFileWriter::create() {
    // It fails for a file that exists, and any other cause comes up again in opening.
    private_files::makeFile(path_);
    SF_INFO info{};
    info.samplerate = kSampleRate;
    info.channels = 1;
    info.format = formatFor(path_);
    file_ = openFile(path_, SFM_WRITE, info);
    if (!file_) return cannotWrite(path_);
    if (std::error_code error; std::filesystem::is_regular_file(path_, error))
        private_files::closeToOthers(path_);
    sf_command(file_.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    // These two state their length in the header. The compressed formats can be read without one.
    const int container = info.format & SF_FORMAT_TYPEMASK;
    if (container == SF_FORMAT_WAV || container == SF_FORMAT_AIFF)
        sf_command(file_.get(), SFC_SET_UPDATE_HEADER_AUTO, nullptr, SF_TRUE);
    return {};
}

Result<> SoundFileWriter::write(std::span<const float> samples) {
    if (!file_) {
        if (auto begun = begin(); !begun) return begun;
    }
    if (written_ >= kMostSamples) {
        return failure(Code::RecordingTooLong, displayName(path_));
    }
    if (sf_write_float(file_.get(), samples.data(), std::ssize(samples)) != std::ssize(samples)) {
        return cannotWrite(path_);
    }
    written_ += std::ssize(samples);
    return {};
}

}  // namespace sotto

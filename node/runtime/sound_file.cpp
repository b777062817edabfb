#include "runtime/sound_file.h"

#include <sndfile.h>

#include <cctype>
#include <cerrno>
#include <fstream>

#include "audio/converter.h"

namespace sotto {
namespace {

constexpr int kLowestRate = 1000;
constexpr int kHighestRate = 768000;
/// Twelve hours, which is what the 32-bit sizes in a WAV file can describe.
constexpr std::int64_t kMostSamples = std::int64_t{kSampleRate} * 3600 * 12;

std::string nameOf(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return {name.begin(), name.end()};
}

SoundFileHandle openFile(const std::filesystem::path& path, int mode, SF_INFO& info) {
#ifdef _WIN32
    return {sf_wchar_open(path.c_str(), mode, &info), sf_close};
#else
    return {sf_open(path.c_str(), mode, &info), sf_close};
#endif
}

int formatFor(const std::filesystem::path& path) {
    std::string ending = nameOf(path.extension());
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
    return failure("\"%1\" is a pipe, and Sotto needs an ordinary sound file.", nameOf(path));
}

auto cannotWrite(const std::filesystem::path& path) {
    return failure("The sound file \"%1\" cannot be written (%2).", nameOf(path),
                   std::generic_category().message(errno));
}

}  // namespace

Result<SoundFileReader> SoundFileReader::open(const std::filesystem::path& path) {
    std::error_code error;
    const auto type = std::filesystem::status(path, error).type();
    if (type == std::filesystem::file_type::not_found) {
        return failure("The sound file \"%1\" does not exist.", nameOf(path));
    }
    if (type == std::filesystem::file_type::directory) {
        return failure("\"%1\" is a folder, not a sound file.", nameOf(path));
    }
    if (auto ordinary = refusePipe(path); !ordinary) return failure(ordinary.error());
    SF_INFO info{};
    SoundFileHandle file = openFile(path, SFM_READ, info);
    if (!file && sf_error(nullptr) == SF_ERR_SYSTEM) {
        return failure("The sound file \"%1\" cannot be read (%2).", nameOf(path),
                       std::generic_category().message(errno));
    }
    if (!file) {
        return failure("\"%1\" is not a sound file that Sotto can read, such as WAV, FLAC or Ogg.",
                       nameOf(path));
    }
    if (info.frames == 0) return failure("The sound file \"%1\" holds no sound.", nameOf(path));
    if (info.samplerate < kLowestRate || info.samplerate > kHighestRate) {
        return failure("The sound file \"%1\" has a sample rate of %2 Hz, outside 1 to 768 kHz.",
                       nameOf(path), std::to_string(info.samplerate));
    }
    return SoundFileReader(std::move(file), info.samplerate, info.channels);
}

bool SoundFileReader::read(std::span<float> mono) {
    interleaved_.assign(mono.size() * static_cast<std::size_t>(channels_), 0.0F);
    const sf_count_t frames = sf_readf_float(file_.get(), interleaved_.data(), std::ssize(mono));
    toMono(interleaved_, channels_, 0, channels_, mono);
    return frames == std::ssize(mono);
}

void SoundFileReader::rewind() {
    sf_seek(file_.get(), 0, SEEK_SET);
}

SoundFileWriter::SoundFileWriter(std::filesystem::path path)
    : path_(std::move(path)), file_(nullptr, sf_close) {}

Result<SoundFileWriter> SoundFileWriter::open(const std::filesystem::path& path) {
    if (auto ordinary = refusePipe(path); !ordinary) return failure(ordinary.error());
    SoundFileWriter writer(path);
    std::error_code error;
    if (std::filesystem::is_regular_file(path, error)) {
        if (!std::ofstream(path, std::ios::app)) return cannotWrite(path);
    } else if (auto created = writer.create(); !created) {
        return failure(created.error());
    }
    return writer;
}

Result<> SoundFileWriter::create() {
    SF_INFO info{};
    info.samplerate = kSampleRate;
    info.channels = 1;
    info.format = formatFor(path_);
    file_ = openFile(path_, SFM_WRITE, info);
    if (!file_) return cannotWrite(path_);
    sf_command(file_.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
    return {};
}

Result<> SoundFileWriter::write(std::span<const float> samples) {
    if (!file_) {
        if (auto created = create(); !created) return created;
    }
    if (written_ >= kMostSamples) {
        return failure("The sound file \"%1\" has reached its limit of 12 hours.", nameOf(path_));
    }
    if (sf_write_float(file_.get(), samples.data(), std::ssize(samples)) != std::ssize(samples)) {
        return cannotWrite(path_);
    }
    written_ += std::ssize(samples);
    return {};
}

void SoundFileWriter::finish() {
    // A compressed format would begin a new stream here, and is whole only once it is closed.
    const int container = formatFor(path_) & SF_FORMAT_TYPEMASK;
    if (file_ && (container == SF_FORMAT_WAV || container == SF_FORMAT_AIFF)) {
        sf_command(file_.get(), SFC_UPDATE_HEADER_NOW, nullptr, 0);
    }
}

}  // namespace sotto

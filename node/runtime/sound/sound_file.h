#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "base/result.h"

struct sf_private_tag;

namespace sotto {

using SoundFileHandle = std::unique_ptr<sf_private_tag, int (*)(sf_private_tag*)>;

/// Reads any format that libsndfile knows, as mono at the file's own rate.
class SoundFileReader {
public:
    static Result<SoundFileReader> open(const std::filesystem::path& path);

    [[nodiscard]] int rate() const { return rate_; }
    /// False once the file has run out; the rest of `mono` is then silence.
    bool read(std::span<float> mono) { return readSome(mono) == mono.size(); }
    /// The same, but returns how many samples the file had.
    std::size_t readSome(std::span<float> mono);

    /// A format that cannot seek, such as GSM, is opened again, which may change rate().
    Result<> rewind();

private:
    SoundFileReader(std::filesystem::path path, SoundFileHandle file, int rate, int channels)
        : path_(std::move(path)), file_(std::move(file)), rate_(rate), channels_(channels) {}

    std::filesystem::path path_;
    SoundFileHandle file_;
    int rate_;
    int channels_;
    std::vector<float> interleaved_;
};

/// Writes 48 kHz mono: FLAC, Ogg Vorbis or AIFF by the name's ending, otherwise 16-bit WAV. The
/// file is readable by its owner alone, and can be played even if the program is killed.
class SoundFileWriter {
public:
    /// Makes sure that the file can be written, and refuses one that holds anything but a
    /// recording. That stays in place until the first write(), which gives it a numbered name.
    static Result<SoundFileWriter> open(const std::filesystem::path& path);

    Result<> write(std::span<const float> samples);
    /// Once, after write() has moved an earlier recording: the sentence that says where to.
    std::optional<Message> takeNotice() { return std::exchange(notice_, std::nullopt); }

private:
    explicit SoundFileWriter(std::filesystem::path path);
    Result<> begin();
    Result<> create();

    std::filesystem::path path_;
    SoundFileHandle file_;
    std::int64_t written_ = 0;
    std::optional<Message> notice_;
};

}  // namespace sotto

#pragma once

#include <filesystem>
#include <memory>
#include <span>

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
    bool read(std::span<float> mono);

    void rewind();

private:
    SoundFileReader(SoundFileHandle file, int rate, int channels)
        : file_(std::move(file)), rate_(rate), channels_(channels) {}

    SoundFileHandle file_;
    int rate_;
    int channels_;
    std::vector<float> interleaved_;
};

/// Writes 48 kHz mono: FLAC, Ogg Vorbis or AIFF by the name's ending, otherwise 16-bit WAV.
class SoundFileWriter {
public:
    /// Makes sure that the file can be written. One that exists is kept until there is sound.
    static Result<SoundFileWriter> open(const std::filesystem::path& path);

    Result<> write(std::span<const float> samples);
    /// Makes what has been written so far a whole file, if the format allows that before the end.
    void finish();

private:
    explicit SoundFileWriter(std::filesystem::path path);
    Result<> create();

    std::filesystem::path path_;
    SoundFileHandle file_;
    std::int64_t written_ = 0;
};

}  // namespace sotto

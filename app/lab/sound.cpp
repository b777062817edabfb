#include "lab/sound.h"

#include <random>

#include "audio/converter.h"
#include "common/demo_speech.h"
#include "runtime/sound/sound_file.h"
#include "store/files.h"

namespace sotto::lab {

Result<Sound> readSound(const std::filesystem::path& file) {
    auto reader = SoundFileReader::open(file);
    if (!reader) return failure(reader.error());
    Resampler resampler(reader->rate(), kSampleRate);
    Sound sound;
    std::array<float, kTickSamples> piece{};
    std::array<float, kTickSamples> converted{};
    for (bool more = true; more && std::ssize(sound) < samplesIn(30min);) {
        more = reader->read(piece);
        for (std::span<const float> rest = piece; !rest.empty();)
            std::ranges::copy(resampler.convert(rest, converted), std::back_inserter(sound));
    }
    return sound;
}

Result<> writeSound(const std::filesystem::path& file, const Sound& sound) {
    auto writer = SoundFileWriter::open(file);
    if (!writer) return failure(writer.error());
    // In pieces, since the Vorbis encoder keeps each on its stack.
    for (std::size_t at = 0; at < sound.size(); at += kTickSamples) {
        auto written =
            writer->write(std::span(sound).subspan(at, std::min(kTickSamples, sound.size() - at)));
        if (!written) return written;
    }
    return {};
}

Result<Sound> readSpeech(const std::filesystem::path& file) {
    if (file.empty()) {
        const TemporaryFolder folder;
        return writeWholeFile(folder / "speech.wav", std::string(demoSpeech())).and_then([&] {
            return readSound(folder / "speech.wav");
        });
    }
    auto speech = readSound(file);
    // A shorter one would come again within the range of delays that is searched.
    if (speech && (speech->size() < 4 * 48'000UL || std::ranges::max(*speech) <= 0))
        return failure("The speech in %1 must last at least 4 s.", file.string());
    return speech;
}

Sound repeated(const Sound& sound, Duration length) {
    Sound all(static_cast<std::size_t>(samplesIn(length)));
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = sound[i % sound.size()];
    return all;
}

TemporaryFolder::TemporaryFolder() {
    namespace fs = std::filesystem;
    std::random_device random;
    do {
        path_ = fs::temp_directory_path() / ("sotto-lab-" + std::to_string(random()));
    } while (!fs::create_directory(path_));
    fs::permissions(path_, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace sotto::lab

#include "runtime/sound/voice_files.h"

#include "audio/converter.h"
#include "audio/voice_message.h"
#include "runtime/sound/sound_file.h"

namespace sotto {

Result<Bytes> readVoiceFile(const std::filesystem::path& file) {
    auto reader = SoundFileReader::open(file);
    if (!reader) return failure(reader.error());
    const auto rate = static_cast<std::size_t>(reader->rate());
    std::vector<float> sound;
    for (bool isMore = true; isMore;) {
        std::array<float, 4096> block{};
        const std::size_t count = reader->readSome(block);
        sound.insert(sound.end(), block.begin(),
                     block.begin() + static_cast<std::ptrdiff_t>(count));
        if (sound.size() > rate * (kMaxVoiceLength / 1s)) return failure(Code::VoiceTooLong);
        isMore = count == block.size();
    }
    if (sound.empty()) return failure(Code::VoiceEmpty);

    Resampler resampler(reader->rate(), kSampleRate);
    sound.resize(sound.size() +
                 static_cast<std::size_t>(toSeconds(resampler.delay()) * reader->rate()));
    VoiceMessageEncoder encoder;
    std::array<float, kVoicePacketSamples> converted{};
    for (std::span<const float> rest = sound; !rest.empty();)
        encoder.add(resampler.convert(rest, converted));
    return encoder.finish();
}

Result<> writeVoiceFile(const std::filesystem::path& file, ByteView voice) {
    auto writer = SoundFileWriter::open(file);
    if (!writer) return failure(writer.error());
    VoiceMessageDecoder decoder({voice.begin(), voice.end()});
    std::vector<float> block(kSampleRate);
    for (auto sound = decoder.read(block); !sound.empty(); sound = decoder.read(block)) {
        if (auto written = writer->write(sound); !written) return written;
    }
    return {};
}

}  // namespace sotto

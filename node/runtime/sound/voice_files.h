#pragma once

#include <filesystem>

#include "base/bytes.h"
#include "base/result.h"

namespace sotto {

/// A sound file of any format, rate and channels as a voice message.
Result<Bytes> readVoiceFile(const std::filesystem::path& file);
/// In the format that SoundFileWriter chooses for the name.
Result<> writeVoiceFile(const std::filesystem::path& file, ByteView voice);

}  // namespace sotto

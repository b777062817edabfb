#pragma once

#include <string_view>

namespace sotto::cli {

/// The bytes of resources/demo-speech.wav.
std::string_view demoSpeech();

}  // namespace sotto::cli

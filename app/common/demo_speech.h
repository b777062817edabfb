#pragma once

#include <string_view>

namespace sotto {

/// The bytes of resources/demo-speech.wav.
std::string_view demoSpeech();

}  // namespace sotto

sotto_test(audio SOURCES codec_test.cpp delay_estimator_test.cpp devices_test.cpp playout_test.cpp tones_test.cpp
           engine_test.cpp processing_test.cpp LINK sotto_sim)

# The fallback processor is tested too, even where the build does not use it.
sotto_test(fallback_audio SOURCES processing_test.cpp
           ${PROJECT_SOURCE_DIR}/node/audio/processor_speex.cpp LINK sotto_sim PkgConfig::SpeexDsp)

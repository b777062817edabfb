# WebRTC's module is quicker and cheaper; speexdsp is the fallback that builds everywhere.
if(WebRtcAudio_FOUND)
  set(processor processor_webrtc.cpp)
  set(processor_library PkgConfig::WebRtcAudio)
else()
  set(processor processor_speex.cpp)
endif()

sotto_layer(audio
  SOURCES audio_engine.cpp capture_chain.cpp checks.cpp codec.cpp converter.cpp delay_estimator.cpp
          device_manager.cpp device_port.cpp echo_aligner.cpp frame_encoder.cpp playout.cpp
          sound_system.cpp sync_buffer.cpp time_stretcher.cpp tones.cpp ${processor}
  USES api shaping
  PRIVATE PkgConfig::Opus PkgConfig::SpeexDsp ${processor_library})
# An object of its own, so that a test can link the other processor in its place.
set_source_files_properties(${processor} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

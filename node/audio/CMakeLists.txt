set(processing echo_aligner.cpp echo_filter.cpp echo_residue.cpp gain_control.cpp jump_finder.cpp key_clicks.cpp
               noise_floor.cpp path_tracker.cpp played_history.cpp processor.cpp
               removal_meter.cpp spectrum.cpp voice_detector.cpp)
sotto_layer(audio
  SOURCES audio_engine.cpp capture_chain.cpp checks.cpp codec.cpp converter.cpp delay_estimator.cpp
          device_manager.cpp device_port.cpp device_route.cpp device_slot.cpp frame_encoder.cpp
          playout.cpp sound_system.cpp sync_buffer.cpp time_stretcher.cpp tones.cpp
          voice_message.cpp ${processing}
  USES api shaping
  PRIVATE PkgConfig::KissFft PkgConfig::Opus PkgConfig::SpeexDsp)
# A square root that may set errno keeps its loop from being vectorised.
target_compile_options(sotto_audio PRIVATE -fno-math-errno)

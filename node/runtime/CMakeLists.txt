if(WIN32)
  set(platform platform/local_socket_windows.cpp platform/platform_windows.cpp)
  set(platform_libraries iphlpapi ole32 winmm)
else()
  set(platform platform/platform_posix.cpp platform/routes_posix.cpp)
  set(platform_libraries ${CMAKE_DL_LIBS})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND platform workers/batch.cpp workers/crypto_worker.cpp workers/pipeline_linux.cpp
       sound/alsa_system.cpp)
else()
  list(APPEND platform workers/pipeline_none.cpp sound/portaudio_system.cpp)
endif()

if(Pulse_FOUND)
  list(APPEND platform sound/pulse_connection.cpp sound/pulse_stream.cpp sound/pulse_system.cpp)
  list(APPEND platform_libraries PkgConfig::Pulse)
endif()

sotto_layer(runtime
  SOURCES io/event_loop.cpp io/host_names.cpp io/local_network.cpp io/network_monitor.cpp
          io/quic_sockets.cpp io/sockets.cpp io/status_socket.cpp io/tcp_sockets.cpp
          io/udp_sockets.cpp io/upnp.cpp node_runner.cpp sound/file_sound.cpp sound/metronome.cpp
          sound/sound_file.cpp sound/sound_host.cpp sound/system_sound.cpp sound/voice_files.cpp
          sound/voice_message_session.cpp
          workers/profile_writer.cpp ${platform}
  USES quic stack store
  PUBLIC PkgConfig::Uv Threads::Threads
  PRIVATE PkgConfig::MiniUpnp PkgConfig::SoundCards PkgConfig::SndFile ${platform_libraries})

if(Pulse_FOUND)
  target_compile_definitions(sotto_runtime PRIVATE SOTTO_HAS_PULSE)
endif()
if(Systemd_FOUND)
  target_link_libraries(sotto_runtime PRIVATE PkgConfig::Systemd)
  target_compile_definitions(sotto_runtime PRIVATE SOTTO_HAS_SYSTEMD)
endif()

if(WIN32)
  set(platform platform_windows.cpp)
  set(platform_libraries iphlpapi ole32 winmm)
else()
  set(platform platform_posix.cpp routes_posix.cpp)
  set(platform_libraries ${CMAKE_DL_LIBS})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(APPEND platform batch.cpp crypto_worker.cpp pipeline_linux.cpp)
else()
  list(APPEND platform pipeline_none.cpp)
endif()

if(Pulse_FOUND)
  list(APPEND platform sound_server_pulse.cpp)
  list(APPEND platform_libraries PkgConfig::Pulse)
else()
  list(APPEND platform sound_server_none.cpp)
endif()

sotto_layer(runtime
  SOURCES clerk.cpp event_loop.cpp file_sound.cpp metronome.cpp node_runner.cpp
          portaudio_system.cpp sockets.cpp sound_file.cpp sound_host.cpp status_socket.cpp
          host_names.cpp local_network.cpp lookout.cpp quic_sockets.cpp tcp_sockets.cpp
          udp_sockets.cpp upnp.cpp ${platform}
  USES quic stack store
  PUBLIC PkgConfig::Uv Threads::Threads
  PRIVATE PkgConfig::MiniUpnp PkgConfig::PortAudio PkgConfig::SndFile ${platform_libraries})

if(Systemd_FOUND)
  target_link_libraries(sotto_runtime PRIVATE PkgConfig::Systemd)
  target_compile_definitions(sotto_runtime PRIVATE SOTTO_HAS_SYSTEMD)
endif()

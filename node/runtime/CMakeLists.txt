if(WIN32)
  set(platform platform_windows.cpp)
  set(platform_libraries winmm)
else()
  set(platform platform_posix.cpp)
  set(platform_libraries ${CMAKE_DL_LIBS})
endif()

sotto_layer(runtime
  SOURCES event_loop.cpp file_sound.cpp metronome.cpp node_runner.cpp portaudio_system.cpp
          sound_file.cpp sound_host.cpp udp_sockets.cpp ${platform}
  USES stack
  PUBLIC PkgConfig::Uv Threads::Threads
  PRIVATE PkgConfig::PortAudio PkgConfig::SndFile ${platform_libraries})

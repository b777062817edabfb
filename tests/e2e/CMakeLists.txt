sotto_test(e2e REAL_TIME SOURCES call_test.cpp failure_test.cpp json_test.cpp mesh_test.cpp messages_test.cpp names_test.cpp
                       hidden_test.cpp install_test.cpp live_test.cpp ping_test.cpp
                       privacy_test.cpp release_test.cpp
                       process.cpp sound_server_test.cpp speech.cpp
                       files_test.cpp text_test.cpp
           LINK sotto_base PkgConfig::SndFile nlohmann_json::nlohmann_json)
target_compile_definitions(e2e_test PRIVATE
  SOTTO_CLI="$<TARGET_FILE:sotto-cli>"
  SOTTO_CMAKE="${CMAKE_COMMAND}" SOTTO_BUILD="${PROJECT_BINARY_DIR}" SOTTO_FLAGS="${CMAKE_CXX_FLAGS}"
  SOTTO_RELEASES="${PROJECT_SOURCE_DIR}/tests/releases"
  SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav")
add_dependencies(e2e_test sotto-cli)

if(Quic_FOUND)
  target_sources(e2e_test PRIVATE quic_test.cpp)
  target_compile_definitions(e2e_test PRIVATE
                             SOTTO_QUIC_CLIENT="${CMAKE_CURRENT_SOURCE_DIR}/quic_client.py")
endif()
if(TARGET sotto_library)
  target_compile_definitions(e2e_test PRIVATE SOTTO_HAS_LIBRARY)
  add_dependencies(e2e_test sotto_library)
endif()
if(TARGET sotto)
  target_sources(e2e_test PRIVATE desktop_test.cpp desktop_paths_test.cpp)
  target_compile_definitions(e2e_test PRIVATE SOTTO_DESKTOP="$<TARGET_FILE:sotto>")
  add_dependencies(e2e_test sotto)
endif()

if(Systemd_FOUND)
  sotto_test(sleep REAL_TIME SOURCES process.cpp sleep_test.cpp LINK sotto_node PkgConfig::Systemd)
endif()

if(Pulse_FOUND)
  sotto_test(pipewire REAL_TIME SOURCES pipewire_test.cpp process.cpp speech.cpp LINK sotto_base PkgConfig::SndFile)
  target_compile_definitions(pipewire_test PRIVATE SOTTO_CLI="$<TARGET_FILE:sotto-cli>"
                             SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav")
  add_dependencies(pipewire_test sotto-cli)
endif()

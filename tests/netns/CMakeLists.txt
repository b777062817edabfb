sotto_test(netns REAL_TIME SOURCES hidden_test.cpp internet.cpp punching_test.cpp services_test.cpp
           ../e2e/process.cpp LINK sotto_contacts PkgConfig::SndFile nlohmann_json::nlohmann_json)
target_compile_definitions(netns_test PRIVATE
  SOTTO_CLI="$<TARGET_FILE:sotto-cli>"
  SOTTO_CAPTURE="${CMAKE_CURRENT_SOURCE_DIR}/capture.py"
  SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav"
  SOTTO_SWARM="${CMAKE_CURRENT_SOURCE_DIR}/swarm.py")
target_sources(netns_test PRIVATE addresses_test.cpp black_hole_test.cpp computers_test.cpp ../e2e/speech.cpp groups_test.cpp homes_test.cpp
                                  messages_test.cpp vpn_test.cpp)
add_dependencies(netns_test sotto-cli)
if(SOTTO_GUI)
  add_executable(sotto-newcomer newcomer.cpp)
  target_link_libraries(sotto-newcomer PRIVATE sotto_desk)
  target_compile_definitions(netns_test PRIVATE SOTTO_NEWCOMER="$<TARGET_FILE:sotto-newcomer>")
  add_dependencies(netns_test sotto-newcomer)
endif()

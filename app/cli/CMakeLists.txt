# The demo's speech, as the inside of a string literal.
set(speech ${PROJECT_SOURCE_DIR}/resources/demo-speech.wav)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${speech})
file(READ ${speech} escaped HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped ${escaped})
configure_file(demo_speech.cpp.in demo_speech.cpp @ONLY)

add_library(sotto_cli STATIC
  address.cpp answer.cpp arguments.cpp breakdown.cpp call.cpp call_observer.cpp console.cpp
  demo.cpp devices.cpp inbox.cpp json_output.cpp ping.cpp ping_summary.cpp pipe.cpp relay.cpp
  report_file.cpp status.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/demo_speech.cpp)
target_link_libraries(sotto_cli PUBLIC sotto_node sotto_process
                      PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
sotto_strict(sotto_cli)

add_executable(sotto-cli main.cpp)
target_link_libraries(sotto-cli PRIVATE sotto_cli)
sotto_strict(sotto-cli)

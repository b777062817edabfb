find_package(Qt6 REQUIRED COMPONENTS DBus Test)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

add_library(sotto_desk STATIC desk.cpp ../e2e/process.cpp)
target_link_libraries(sotto_desk PUBLIC sotto_ui sotto_contacts sotto_test_support Qt6::Test
                                        GTest::gtest)
target_compile_options(sotto_desk PRIVATE -O1)
target_compile_definitions(sotto_desk INTERFACE
  SOTTO_CLI="$<TARGET_FILE:sotto-cli>"
  SOTTO_DESKTOP="$<TARGET_FILE:sotto>"
  SOTTO_RELEASES="${PROJECT_SOURCE_DIR}/tests/releases"
  SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav")

sotto_test(ui REAL_TIME SOURCES calls_test.cpp journey_test.cpp language_test.cpp look_test.cpp
                      files_test.cpp groups_test.cpp keeping_test.cpp manners_test.cpp messages_test.cpp pane_test.cpp people_test.cpp
                      reach_test.cpp tour_test.cpp
           LINK sotto_desk Qt6::DBus)
add_dependencies(ui_test sotto sotto-cli)

add_executable(sotto-bench-desktop desktop_bench.cpp)
target_link_libraries(sotto-bench-desktop PRIVATE sotto_desk PkgConfig::X11)
add_dependencies(sotto-bench-desktop sotto sotto-cli)

cmake_minimum_required(VERSION 3.22)
project(Sotto VERSION 0.2.0 DESCRIPTION "Private calls with no server and no account" LANGUAGES C CXX)

include(cmake/Options.cmake)
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(node)
if(SOTTO_GUI)
  add_subdirectory(translations)
  add_subdirectory(ui)
endif()
add_subdirectory(app)
add_subdirectory(packaging)
if(SOTTO_TESTS)
  set(CTEST_RESOURCE_SPEC_FILE ${PROJECT_SOURCE_DIR}/tests/resources.json)
  enable_testing()
  add_subdirectory(tests)
endif()

feature_summary(WHAT ENABLED_FEATURES DISABLED_FEATURES)
# ./dev shows this after the compiler's output.
feature_summary(WHAT DISABLED_FEATURES FILENAME ${PROJECT_BINARY_DIR}/lacks.txt)

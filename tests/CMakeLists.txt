find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)

# sotto_test(NAME [REAL_TIME] SOURCES ... LINK target...) makes build/tests/bin/NAME_test.
# Tests in real time mostly wait, so several run at once. The others run two at a time beside them,
# and give way.
function(sotto_test name)
  cmake_parse_arguments(ARG "REAL_TIME" "" "SOURCES;LINK" ${ARGN})
  add_executable(${name}_test ${ARG_SOURCES})
  target_link_libraries(${name}_test PRIVATE ${ARG_LINK} sotto_test_support GTest::gtest_main)
  target_compile_options(${name}_test PRIVATE -O1)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                ${PROJECT_BINARY_DIR}/tests/bin)
  if(NOT ARG_REAL_TIME)
    set_target_properties(${name}_test PROPERTIES CROSSCOMPILING_EMULATOR nice)
    set(scheduling RESOURCE_GROUPS cores:1 COST 1000)
  endif()
  set(timeout 180)
  if(CMAKE_CXX_FLAGS MATCHES sanitize=thread) # it slows a simulation down twentyfold
    set(timeout 600)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 30 TEST_PREFIX ${name}.
                       PROPERTIES TIMEOUT ${timeout} ${scheduling})
endfunction()

foreach(folder base metrics crypto net/transport net/quic net/link net/route net/circuit net/tunnel
               net/reach identity/names identity/contacts audio media
               services store stack runtime sim e2e netns load bench)
  add_subdirectory(${folder})
endforeach()
if(SOTTO_LAB)
  add_subdirectory(lab)
  add_subdirectory(fuzz)
endif()
if(SOTTO_GUI)
  add_subdirectory(ui)
endif()

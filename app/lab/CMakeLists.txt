if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  set(shaper shaper_linux.cpp)
else()
  set(shaper shaper_none.cpp)
endif()

add_library(sotto_lab STATIC
  charts.cpp gaps.cpp group.cpp measure.cpp real_rig.cpp report.cpp results.cpp run.cpp simulated_rig.cpp
  sound.cpp spec.cpp transfers.cpp yaml.cpp ${shaper})
target_link_libraries(sotto_lab PUBLIC sotto_node sotto_process sotto_runtime sotto_sim
                      PRIVATE sotto_speech nlohmann_json::nlohmann_json yaml-cpp PkgConfig::Sodium)
sotto_strict(sotto_lab)

add_executable(sotto-lab main.cpp)
target_link_libraries(sotto-lab PRIVATE sotto_lab CLI11::CLI11)
sotto_strict(sotto-lab)

add_library(
  sotto_load STATIC calls_bench.cpp flood_bench.cpp machine.cpp offer.cpp parts.cpp relay_bench.cpp
                    sotto_crowd.cpp subjects.cpp switchboard.cpp turn_crowd.cpp yardsticks.cpp
                    ../e2e/process.cpp)
target_compile_definitions(sotto_load PUBLIC SOTTO_CLI="$<TARGET_FILE:sotto-cli>")
target_link_libraries(sotto_load PUBLIC sotto_runtime sotto_test_support
                      PRIVATE sotto_dht_proto sotto_route_proto nlohmann_json::nlohmann_json)
add_dependencies(sotto_load sotto-cli)

sotto_test(load REAL_TIME SOURCES pipeline_test.cpp LINK sotto_load)

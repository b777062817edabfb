add_library(sotto_voice_way OBJECT allocations.cpp voice_way.cpp)
target_link_libraries(sotto_voice_way PUBLIC sotto_sim sotto_test_support)

add_library(sotto_mesh_experiments STATIC churn.cpp look_ups.cpp transfers.cpp)
target_link_libraries(sotto_mesh_experiments PUBLIC sotto_sim sotto_test_support)

add_executable(sotto-bench contacts_bench.cpp ledger_bench.cpp main.cpp mesh_bench.cpp messages_bench.cpp
                           engine_bench.cpp ping_bench.cpp profile_bench.cpp reach_bench.cpp simulate.cpp)
target_compile_definitions(sotto-bench PRIVATE
                           SOTTO_SPEECH="${PROJECT_SOURCE_DIR}/resources/demo-speech.wav")
target_link_libraries(sotto-bench PRIVATE sotto_voice_way sotto_mesh_experiments sotto_node
                                          sotto_load)

sotto_test(voice_way SOURCES voice_way_test.cpp LINK sotto_voice_way)
sotto_test(mesh SOURCES mesh_experiments_test.cpp LINK sotto_mesh_experiments)

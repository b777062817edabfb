sotto_test(lab REAL_TIME SOURCES lab_test.cpp ../e2e/process.cpp LINK sotto_lab nlohmann_json::nlohmann_json)
target_compile_definitions(lab_test PRIVATE
  SOTTO_CLI="$<TARGET_FILE:sotto-cli>"
  SOTTO_LAB="$<TARGET_FILE:sotto-lab>"
  SOTTO_RESOURCES="${PROJECT_SOURCE_DIR}/resources")
add_dependencies(lab_test sotto-cli sotto-lab)

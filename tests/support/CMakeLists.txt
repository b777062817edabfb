add_library(sotto_test_support INTERFACE)
target_include_directories(sotto_test_support INTERFACE ${PROJECT_SOURCE_DIR}/tests)
# Public test data lives beside the project; tests that need it are skipped when it is absent.
target_compile_definitions(sotto_test_support
                           INTERFACE SOTTO_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")

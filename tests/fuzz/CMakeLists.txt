add_library(sotto_fuzz_targets OBJECT computers.cpp group.cpp meddler.cpp messages.cpp play.cpp text.cpp wire.cpp worlds.cpp)
target_compile_options(sotto_fuzz_targets PRIVATE -O1)
target_link_libraries(sotto_fuzz_targets PUBLIC sotto_cli sotto_lab sotto_store_proto sotto_messages_proto sotto_call_proto sotto_computers_proto
                                                sotto_test_support GTest::gtest PkgConfig::Sodium)
target_link_options(sotto_fuzz_targets PUBLIC
                    LINKER:--wrap=crypto_aead_chacha20poly1305_ietf_encrypt_detached)

sotto_test(fuzz SOURCES replay_test.cpp LINK sotto_fuzz_targets)
target_compile_definitions(fuzz_test PRIVATE SOTTO_FUZZ_INPUTS="${CMAKE_CURRENT_SOURCE_DIR}/inputs")

add_library(sotto_fuzz_entry OBJECT entry.cpp memoised_crypto.cpp)
target_link_libraries(sotto_fuzz_entry PRIVATE sotto_base sotto_test_support PkgConfig::Sodium)
if(CMAKE_CXX_FLAGS MATCHES sanitize-coverage)
  add_executable(sotto-fuzz)
  target_link_libraries(sotto-fuzz PRIVATE sotto_fuzz_entry sotto_fuzz_targets)
  target_link_options(sotto-fuzz PRIVATE -fsanitize=fuzzer)
  file(STRINGS memoised_crypto.cpp memoised REGEX "^WRAP")
  list(TRANSFORM memoised REPLACE "^WRAP.([a-z0-9_]+).*" "LINKER:--wrap=\\1")
  target_link_options(sotto-fuzz PRIVATE ${memoised})
  set_source_files_properties(memoised_crypto.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
  # Tracing every comparison is slow, and helps only where a script's bytes are parsed as they are.
  foreach(parser IN ITEMS cli contacts lab names signals store)
    target_compile_options(sotto_${parser} PRIVATE -fsanitize-coverage=trace-cmp)
  endforeach()
endif()

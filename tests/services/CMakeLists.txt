sotto_test(messages SOURCES delivery_test.cpp depot_test.cpp message_rules_test.cpp note_privacy_test.cpp
           LINK sotto_sim)
sotto_test(message_properties SOURCES message_properties_test.cpp LINK sotto_sim PkgConfig::Sodium)
target_link_options(message_properties_test PRIVATE
                    LINKER:--wrap=crypto_aead_chacha20poly1305_ietf_encrypt_detached)

sotto_test(computers
  SOURCES computer_calls_test.cpp computer_sync_test.cpp linking_test.cpp protection_test.cpp
  LINK sotto_sim sotto_store)

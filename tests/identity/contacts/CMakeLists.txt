sotto_test(contacts SOURCES contact_uri_test.cpp phonebook_test.cpp restore_test.cpp vcard_test.cpp
                            vcard_encoding_test.cpp
           LINK sotto_contacts sotto_node sotto_sim nlohmann_json::nlohmann_json)

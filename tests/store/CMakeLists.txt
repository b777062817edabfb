sotto_test(store SOURCES migrations_test.cpp profile_test.cpp LINK sotto_store)

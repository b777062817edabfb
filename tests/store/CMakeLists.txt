sotto_test(store REAL_TIME SOURCES copies_test.cpp migrations_test.cpp profile_test.cpp LINK sotto_store)

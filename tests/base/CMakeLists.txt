sotto_test(base SOURCES base_test.cpp limits_test.cpp shared_map_test.cpp LINK sotto_base sotto_sim Threads::Threads)

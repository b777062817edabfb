sotto_test(base SOURCES base_test.cpp LINK sotto_base Threads::Threads)

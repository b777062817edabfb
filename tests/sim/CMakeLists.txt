sotto_test(network SOURCES network_test.cpp LINK sotto_sim)

sotto_test(route SOURCES router_test.cpp LINK sotto_route sotto_sim)

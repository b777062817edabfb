sotto_test(route SOURCES delivery_test.cpp liar_test.cpp mesh_test.cpp router_test.cpp
           LINK sotto_route sotto_dht_proto sotto_route_proto sotto_sim)

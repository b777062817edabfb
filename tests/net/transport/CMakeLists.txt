sotto_test(transport SOURCES stream_framing_test.cpp transport_test.cpp LINK sotto_transport sotto_sim)

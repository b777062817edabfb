sotto_test(transport SOURCES transport_test.cpp LINK sotto_transport)

if(Quic_FOUND)
  sotto_test(quic SOURCES carrier_test.cpp endpoint_test.cpp LINK sotto_sim)
endif()

if(Quic_FOUND)
  sotto_test(quic SOURCES carrier_test.cpp endpoint_test.cpp streams_test.cpp
             LINK sotto_sim PkgConfig::Quic)
endif()

if(Quic_FOUND)
  sotto_layer(net/quic
    SOURCES connection.cpp endpoint_ngtcp2.cpp streams.cpp tls.cpp
    USES transport
    PRIVATE PkgConfig::Quic)
else()
  sotto_layer(net/quic SOURCES endpoint_none.cpp USES transport)
endif()

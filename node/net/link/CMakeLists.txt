sotto_layer(net/link
  SOURCES candidates.cpp gate.cpp handshake.cpp lanes.cpp link.cpp link_layer.cpp session.cpp
  PROTOS sotto_link.proto
  USES transport)

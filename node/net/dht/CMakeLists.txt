sotto_layer(net/dht
  SOURCES block.cpp dht.cpp mesh.cpp neighbourhood.cpp parts.cpp size_estimate.cpp spread.cpp
  PROTOS sotto_dht.proto
  USES transport)

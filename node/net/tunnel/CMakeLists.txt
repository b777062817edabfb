sotto_layer(net/tunnel
  SOURCES bulk_flow.cpp channel_end.cpp channel_set.cpp cubic.cpp handshake.cpp kem_exchange.cpp stream.cpp
          tunnel.cpp tunnel_layer.cpp
  PROTOS sotto_tunnel.proto
  USES circuit)

sotto_layer(net/transport
  SOURCES address.cpp black_hole_detector.cpp packet_sizes.cpp round_trip.cpp connection_slots.cpp
          stream_framing.cpp transport.cpp
  USES crypto)

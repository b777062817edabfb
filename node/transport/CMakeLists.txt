sotto_layer(transport SOURCES address.cpp round_trip.cpp stream_framing.cpp transport.cpp USES crypto)

sotto_layer(transport SOURCES address.cpp round_trip.cpp seats.cpp stream_framing.cpp transport.cpp USES crypto)

sotto_layer(transport SOURCES address.cpp round_trip.cpp transport.cpp USES crypto)

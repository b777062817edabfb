sotto_layer(transport SOURCES address.cpp USES crypto)

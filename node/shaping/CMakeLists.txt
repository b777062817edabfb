sotto_layer(shaping SOURCES seeded_random.cpp wire.cpp USES base)

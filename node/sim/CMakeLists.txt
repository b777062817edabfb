sotto_layer(sim SOURCES network.cpp scheduler.cpp seeded_random.cpp wire.cpp USES transport)

sotto_layer(sim/shaping
  SOURCES seeded_random.cpp wire.cpp
  USES base)

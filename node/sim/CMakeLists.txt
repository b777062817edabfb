sotto_layer(sim
  SOURCES network.cpp phone.cpp scheduler.cpp seeded_random.cpp sound.cpp wire.cpp
  USES stack)

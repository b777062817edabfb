sotto_layer(sim
  SOURCES network.cpp phone.cpp scheduler.cpp sound.cpp
  USES stack)

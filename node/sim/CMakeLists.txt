sotto_layer(sim
  SOURCES nat.cpp network.cpp phone.cpp scheduler.cpp sound.cpp
  USES quic stack)

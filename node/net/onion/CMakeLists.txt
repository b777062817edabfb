sotto_layer(net/onion
  SOURCES builder.cpp hidden_reach.cpp onion_client.cpp onion_overlay.cpp relays.cpp
  USES reach)

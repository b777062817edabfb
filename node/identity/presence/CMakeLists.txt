sotto_layer(identity/presence
  SOURCES presence.cpp
  USES policy)

sotto_layer(net/overlay
  SOURCES overlay.cpp
  USES tunnel)

sotto_layer(net/reach
  SOURCES reach.cpp
  USES mainline)

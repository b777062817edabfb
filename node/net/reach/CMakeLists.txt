sotto_layer(net/reach
  SOURCES reach.cpp relay_choice.cpp
  USES mainline)

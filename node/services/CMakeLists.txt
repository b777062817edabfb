sotto_layer(services
  SOURCES pinger.cpp pipe.cpp
  USES media policy)

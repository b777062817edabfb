sotto_layer(services
  SOURCES name_service.cpp pinger.cpp pipe.cpp
  USES media policy)

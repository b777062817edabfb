sotto_layer(services
  SOURCES name_service.cpp pinger.cpp pipe.cpp spoken_invitations.cpp
  USES media policy)

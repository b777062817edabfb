sotto_layer(call
  SOURCES call.cpp call_events.cpp phone.cpp
  USES media onion presence)

sotto_layer(call
  SOURCES call_events.cpp check_words.cpp dialer.cpp participant.cpp phone.cpp
  USES media onion presence)

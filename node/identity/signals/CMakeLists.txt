sotto_layer(identity/signals
  SOURCES signals.cpp
  PROTOS call_control.proto
  USES contacts tunnel)

sotto_layer(identity/ledger
  SOURCES entry.cpp ledger.cpp
  PROTOS sotto_ledger.proto
  USES contacts)

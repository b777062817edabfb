sotto_layer(services/computers
  SOURCES linker.cpp linking_code.cpp own_computers.cpp sync_items.cpp sync_session.cpp
  PROTOS sotto_computers.proto
  USES call ledger messages)

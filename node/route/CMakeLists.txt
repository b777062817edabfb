sotto_layer(route
  SOURCES connections.cpp destination.cpp hop_window.cpp hops.cpp path_book.cpp router.cpp
          shares.cpp voice_receipts.cpp ways.cpp
  PROTOS sotto_route.proto
  USES link dht)

sotto_layer(net/route
  SOURCES connections.cpp destination.cpp hop_window.cpp hops.cpp path_cache.cpp path_selector.cpp
          router.cpp shares.cpp
          split_paths.cpp voice_receipts.cpp
  PROTOS sotto_route.proto
  USES link dht)

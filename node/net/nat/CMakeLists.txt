sotto_layer(net/nat
  SOURCES beacons.cpp  hole_puncher.cpp introducer.cpp offer.cpp own_addresses.cpp
          port_mapper.cpp prediction.cpp stun.cpp stun_client.cpp
  PROTOS sotto_reach.proto
  USES api overlay
  PRIVATE ZLIB::ZLIB)

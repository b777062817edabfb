sotto_layer(reach
  SOURCES beacons.cpp bencode.cpp digests.cpp introducer.cpp krpc.cpp lifeline.cpp mainline.cpp
          meetings.cpp offer.cpp own_addresses.cpp port_mapper.cpp prediction.cpp reach.cpp
          rendezvous.cpp slot.cpp stun.cpp stun_client.cpp
  PROTOS sotto_reach.proto
  USES api tunnel)

sotto_layer(net/mainline
  SOURCES bencode.cpp krpc.cpp mainline.cpp mutable_item.cpp rendezvous.cpp standby_offers.cpp
  USES nat
  PRIVATE PkgConfig::Md)

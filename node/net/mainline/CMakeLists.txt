sotto_layer(net/mainline
  SOURCES bencode.cpp krpc.cpp mailbox.cpp mainline.cpp mutable_item.cpp rendezvous.cpp search.cpp
          slot.cpp standby_offers.cpp
  USES nat
  PRIVATE PkgConfig::Md)

sotto_layer(identity/names
  SOURCES blinding.cpp computer_list.cpp fetcher.cpp label.cpp mainline_store.cpp name_block.cpp name_walk.cpp
          publisher.cpp record.cpp record_text.cpp resolver.cpp revocation.cpp zone_id.cpp
  USES dht mainline
  PRIVATE PkgConfig::Sodium PkgConfig::Utf8proc)

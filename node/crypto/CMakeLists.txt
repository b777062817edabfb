sotto_layer(crypto
  SOURCES cookie.cpp dh.cpp key_chain.cpp keys.cpp locked.cpp noise.cpp ratchet.cpp rationer.cpp
          secret.cpp symmetric.cpp
  USES base
  PRIVATE PkgConfig::Sodium)

sotto_layer(crypto
  SOURCES cookie.cpp cpace.cpp dh.cpp kem.cpp key_chain.cpp keys.cpp locked.cpp noise.cpp per_peer_limiter.cpp
          ratchet.cpp secret.cpp stretch.cpp symmetric.cpp
  USES base
  PRIVATE PkgConfig::Sodium)

if(Sodium_HAS_KEM)
  target_compile_definitions(sotto_crypto PRIVATE SOTTO_HAS_KEM)
endif()

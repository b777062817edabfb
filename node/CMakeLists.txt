# Bottom to top: each layer may use only those before it.
foreach(layer base sim/shaping metrics api crypto
              net/transport net/quic net/link net/dht net/route net/circuit net/tunnel net/overlay
              net/nat net/mainline net/reach net/onion
              identity/names identity/contacts identity/ledger identity/signals identity/policy identity/presence
              audio media call services/messages services/computers services store stack runtime sim api/impl)
  add_subdirectory(${layer})
endforeach()

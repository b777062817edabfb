sotto_layer(net/circuit
  SOURCES cell.cpp circuit.cpp legs.cpp transit.cpp transits.cpp
  PROTOS sotto_circuit.proto
  USES route)

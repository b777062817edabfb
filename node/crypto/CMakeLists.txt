sotto_layer(crypto SOURCES keys.cpp secret.cpp USES base PRIVATE PkgConfig::Sodium)

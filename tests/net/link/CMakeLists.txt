sotto_test(link SOURCES flood_test.cpp lanes_test.cpp link_test.cpp LINK sotto_tunnel sotto_sim PkgConfig::Sodium)

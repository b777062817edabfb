sotto_test(link SOURCES link_test.cpp LINK sotto_tunnel sotto_sim PkgConfig::Sodium)

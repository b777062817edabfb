sotto_test(tunnel SOURCES channel_test.cpp cubic_test.cpp hybrid_test.cpp tunnel_test.cpp untrusted_path_test.cpp
           LINK sotto_tunnel sotto_sim)

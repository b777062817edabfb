sotto_test(crypto SOURCES cpace_test.cpp kem_test.cpp locked_test.cpp noise_test.cpp ratchet_test.cpp
           LINK sotto_crypto sotto_sim nlohmann_json::nlohmann_json)

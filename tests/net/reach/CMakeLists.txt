sotto_test(reach SOURCES codec_test.cpp finding_test.cpp idle_test.cpp mainline_test.cpp
                         mapping_test.cpp
                         punching_test.cpp relaying_test.cpp rendezvous_test.cpp roaming_test.cpp
           LINK sotto_sim nlohmann_json::nlohmann_json)

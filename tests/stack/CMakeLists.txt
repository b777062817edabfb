sotto_test(stack SOURCES contacts_test.cpp diagnostics_test.cpp hold_test.cpp long_call_test.cpp
           hints_test.cpp home_names_test.cpp long_day_test.cpp names_test.cpp relay_day_test.cpp signalling_test.cpp
           spoken_test.cpp tones_test.cpp LINK sotto_sim)
sotto_test(outage SOURCES dead_path_test.cpp silence_test.cpp
           LINK sotto_sim nlohmann_json::nlohmann_json)
sotto_test(group SOURCES group_races_test.cpp group_test.cpp LINK sotto_sim)

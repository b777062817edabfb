sotto_test(names SOURCES rules_test.cpp vectors_test.cpp
           LINK sotto_names nlohmann_json::nlohmann_json)

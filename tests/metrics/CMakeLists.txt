sotto_test(metrics SOURCES judging_test.cpp metrics_test.cpp
           LINK sotto_metrics nlohmann_json::nlohmann_json)

sotto_layer(metrics SOURCES call_report.cpp histogram.cpp USES base
            PRIVATE nlohmann_json::nlohmann_json)

sotto_layer(metrics SOURCES call_log.cpp call_report.cpp emodel.cpp histogram.cpp verdict.cpp
            USES base PRIVATE nlohmann_json::nlohmann_json)

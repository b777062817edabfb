sotto_layer(stack SOURCES pipe.cpp stack.cpp status.cpp USES call
            PRIVATE nlohmann_json::nlohmann_json)

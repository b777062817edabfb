sotto_layer(stack SOURCES impairer.cpp pipe.cpp relay_account.cpp stack.cpp status.cpp
            USES call shaping
            PRIVATE nlohmann_json::nlohmann_json)

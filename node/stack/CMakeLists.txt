sotto_layer(stack
  SOURCES impairer.cpp relay_account.cpp stack.cpp status.cpp
  USES call services shaping
  PRIVATE nlohmann_json::nlohmann_json)

sotto_layer(stack
  SOURCES connection_check.cpp impairer.cpp known_nodes.cpp relay_account.cpp stack.cpp status.cpp
  USES computers services shaping
  PRIVATE nlohmann_json::nlohmann_json)

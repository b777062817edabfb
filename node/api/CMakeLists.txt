sotto_layer(api SOURCES events.cpp USES metrics)

sotto_layer(stack SOURCES stack.cpp USES call store)

sotto_layer(veil SOURCES builder.cpp disguise.cpp hidden_reach.cpp relays.cpp veil.cpp USES contacts reach)

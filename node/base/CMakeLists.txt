sotto_layer(base SOURCES bytes.cpp message.cpp PUBLIC tl::expected)

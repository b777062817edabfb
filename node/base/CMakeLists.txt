sotto_layer(base SOURCES base32.cpp bytes.cpp date.cpp message.cpp PUBLIC tl::expected)

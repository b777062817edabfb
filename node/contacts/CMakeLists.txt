sotto_layer(contacts SOURCES base32.cpp link_envelope.cpp link_text.cpp pasted_text.cpp
            USES transport)

sotto_layer(contacts
  SOURCES book.cpp contact_edits.cpp directory.cpp identity_edits.cpp link_envelope.cpp
          link_text.cpp pasted_text.cpp record_edits.cpp restore.cpp safety.cpp vcard.cpp
  USES api names)

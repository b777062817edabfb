sotto_layer(identity/contacts
  SOURCES claim.cpp computer_edits.cpp contact_edits.cpp history_edits.cpp contact_uri.cpp directory.cpp identity_edits.cpp message_log.cpp pasted_text.cpp
          profile_snapshot.cpp record_edits.cpp restore.cpp safety.cpp spoken_words.cpp
          uri_envelope.cpp vcard.cpp
  USES api names
  PRIVATE ZLIB::ZLIB)

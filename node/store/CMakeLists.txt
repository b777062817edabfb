if(WIN32)
  set(platform private_files_windows.cpp)
else()
  set(platform private_files_posix.cpp)
endif()
sotto_layer(store
  SOURCES backup.cpp computer_items.cpp database.cpp files.cpp items.cpp last_good_copy.cpp message_items.cpp migrations.cpp profile.cpp
          profile_file.cpp settings_import.cpp vault.cpp
          ${platform}
  PROTOS sotto_store.proto
  USES ledger
  PRIVATE PkgConfig::Sodium PkgConfig::Sqlite)

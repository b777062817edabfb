if(WIN32)
  set(platform private_files_windows.cpp)
else()
  set(platform private_files_posix.cpp)
endif()
sotto_layer(store SOURCES credentials.cpp database.cpp migrations.cpp profile.cpp ${platform}
            USES contacts PRIVATE PkgConfig::Sqlite)

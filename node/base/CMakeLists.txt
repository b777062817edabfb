if(WIN32)
  set(platform locale_windows.cpp)
else()
  set(platform locale_posix.cpp)
endif()
sotto_layer(base
  SOURCES base32.cpp bytes.cpp date.cpp message.cpp text.cpp ${platform}
  PUBLIC tl::expected
  PRIVATE Iconv::Iconv PkgConfig::Utf8proc)

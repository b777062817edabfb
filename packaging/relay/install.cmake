# Installs the relay's unit and its configuration. Is given bindir, sysconfdir and scratch.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY "${prefix}")
if(prefix MATCHES "^/usr/?$")
  cmake_path(ABSOLUTE_PATH sysconfdir BASE_DIRECTORY /)
else()
  cmake_path(ABSOLUTE_PATH sysconfdir BASE_DIRECTORY "${prefix}")
endif()

configure_file("${CMAKE_CURRENT_LIST_DIR}/sotto-relay.service.in" "${scratch}/sotto-relay.service" @ONLY)
file(INSTALL "${scratch}/sotto-relay.service" DESTINATION "${prefix}/lib/systemd/system")
file(REMOVE_RECURSE "${scratch}")
# One that is there holds its operator's settings.
if(NOT EXISTS "$ENV{DESTDIR}${sysconfdir}/sotto/relay.conf")
  file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/relay.conf" DESTINATION "${sysconfdir}/sotto")
endif()

# Installs the desktop entry. Is given bindir, datadir and scratch.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH datadir BASE_DIRECTORY "${prefix}")

file(READ "${CMAKE_CURRENT_LIST_DIR}/sotto.desktop" entry)
# Any other folder may be missing from the session's PATH.
if(NOT bindir STREQUAL "/usr/bin")
  string(REPLACE "Exec=sotto" "Exec=\"${bindir}/sotto\"" entry "${entry}")
endif()
file(WRITE "${scratch}/sotto.desktop" "${entry}")
file(INSTALL "${scratch}/sotto.desktop" DESTINATION "${datadir}/applications")
file(REMOVE_RECURSE "${scratch}")

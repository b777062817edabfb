# Gives each program its icon, version and manifest.
enable_language(RC)
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/sotto.ico)
foreach(program ${programs})
  configure_file(program.rc.in ${program}.rc @ONLY)
  add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endforeach()
install(FILES Firewall.txt DESTINATION ${CMAKE_INSTALL_BINDIR})

# What `cmake --install` installs. Packages take the component Runtime; the rest is Development.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Runtime)

set(programs sotto-cli)
if(SOTTO_LAB)
  list(APPEND programs sotto-lab)
endif()
if(SOTTO_GUI)
  list(APPEND programs sotto)
endif()
install(TARGETS ${programs})

set(docs ${CMAKE_INSTALL_DATADIR}/doc/sotto)
install(FILES ../CHANGELOG.md ../LICENSE ../README.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})
if(SOTTO_LAB)
  install(DIRECTORY ../resources/lab DESTINATION ${CMAKE_INSTALL_DATADIR}/sotto)
endif()

# The terms of the libraries that are compiled in, wherever this distribution keeps them.
foreach(names "CLI11;libcli11-dev;cli11;cli11-devel" "tl-expected;libexpected-dev;expected-devel"
              "nlohmann-json;nlohmann-json3-dev;json-devel")
  list(GET names 0 library)
  list(TRANSFORM names PREPEND /usr/share/doc/ OUTPUT_VARIABLE debian)
  list(TRANSFORM names PREPEND /usr/share/licenses/ OUTPUT_VARIABLE others)
  find_file(SOTTO_LICENCE_${library} NAMES copyright LICENSE LICENSE.MIT COPYING
            PATHS ${debian} ${others} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(SOTTO_LICENCE_${library})
    install(FILES ${SOTTO_LICENCE_${library}} DESTINATION ${docs}/licences/${library})
  else()
    message(WARNING "The licence of ${library} will not be installed: set SOTTO_LICENCE_${library}.")
  endif()
endforeach()

if(SOTTO_SODIUM_PREFIX AND EXISTS ${SOTTO_SODIUM_PREFIX}/licences)
  install(DIRECTORY ${SOTTO_SODIUM_PREFIX}/licences DESTINATION ${docs})
endif()

if(SOTTO_LIBRARY AND NOT WIN32)
  add_subdirectory(library)
endif()
if(WIN32)
  add_subdirectory(windows)
  return()
endif()

foreach(program ${programs})
  install(FILES manual/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion/sotto.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()
install(FILES completion/sotto.zsh RENAME _sotto DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

# The unit and the desktop entry name the prefix, which is known only when installing.
# Each destination has its own scratch folder, so that several installs can run at once.
install(CODE "set(bindir [[${CMAKE_INSTALL_BINDIR}]])
              set(sysconfdir [[${CMAKE_INSTALL_SYSCONFDIR}]])
              set(datadir [[${CMAKE_INSTALL_DATADIR}]])
              string(MD5 destination \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")
              string(CONCAT scratch [[${CMAKE_CURRENT_BINARY_DIR}/]] \${destination})")
install(SCRIPT relay/install.cmake)

if(SOTTO_GUI)
  if(SOTTO_HOMEPAGE)
    string(REPLACE "&" "&amp;" homepage "${SOTTO_HOMEPAGE}")
    set(homepage "<url type=\"homepage\">${homepage}</url>")
  endif()
  configure_file(desktop/org.sotto.Sotto.metainfo.xml.in org.sotto.Sotto.metainfo.xml @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.sotto.Sotto.metainfo.xml
          DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
  install(SCRIPT desktop/install.cmake)
  set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
  install(FILES ../resources/icons/sotto.svg DESTINATION ${icons}/scalable/apps)
  foreach(size 48 128 256)
    install(FILES ../resources/icons/sotto-${size}.png RENAME sotto.png
            DESTINATION ${icons}/${size}x${size}/apps)
  endforeach()
endif()

include(deb/cpack.cmake)

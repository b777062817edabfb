# Compiles the translations into the library sotto_translations. English holds only plurals.
find_program(LRELEASE_PROGRAM NAMES lrelease lrelease-qt6 REQUIRED
             HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
foreach(language en de es fr ar)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/sotto_${language}.ts)
  set(compiled ${CMAKE_CURRENT_BINARY_DIR}/sotto_${language}.qm)
  add_custom_command(OUTPUT ${compiled} DEPENDS ${source} VERBATIM
                     COMMAND ${LRELEASE_PROGRAM} -silent ${source} -qm ${compiled})
  string(APPEND files "<file>sotto_${language}.qm</file>")
endforeach()

file(CONFIGURE OUTPUT translations.qrc
     CONTENT "<RCC><qresource prefix=\"/translations\">${files}</qresource></RCC>\n")
qt_add_resources(sources ${CMAKE_CURRENT_BINARY_DIR}/translations.qrc OPTIONS --compress-algo zlib)
add_library(sotto_translations STATIC ${sources})
target_link_libraries(sotto_translations PRIVATE Qt6::Core)

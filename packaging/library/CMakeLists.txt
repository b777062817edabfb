# libsotto: the facade and the layers whose headers it shows, whole, and what they use of the others.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Development)
set(shown base metrics api)

add_library(sotto_library SHARED)
foreach(layer ${shown} node)
  target_sources(sotto_library PRIVATE $<TARGET_OBJECTS:sotto_${layer}>)
endforeach()
# Programs keep compiling against later versions, but have to be built again.
set_target_properties(sotto_library PROPERTIES
  OUTPUT_NAME sotto EXPORT_NAME node LINKER_LANGUAGE CXX
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_link_libraries(sotto_library PUBLIC tl::expected PRIVATE sotto_node)
target_link_options(sotto_library PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
target_compile_features(sotto_library PUBLIC cxx_std_20)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/sotto)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/node/api ${CMAKE_CURRENT_BINARY_DIR}/include/sotto SYMBOLIC)
target_include_directories(sotto_library INTERFACE
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include;${PROJECT_SOURCE_DIR}/node>"
  "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR};${headers}>")
add_library(Sotto::node ALIAS sotto_library)

install(TARGETS sotto_library EXPORT SottoTargets)
install(FILES ${PROJECT_SOURCE_DIR}/node/api/node.h ${PROJECT_SOURCE_DIR}/node/api/phonebook.h
              ${PROJECT_SOURCE_DIR}/node/api/saved_report.h
        DESTINATION ${headers})
list(TRANSFORM shown PREPEND ${PROJECT_SOURCE_DIR}/node/)
install(DIRECTORY ${shown} DESTINATION ${headers} FILES_MATCHING PATTERN *.h PATTERN *.def
        REGEX "/api/(impl|event_sink.h|node.h|phonebook.h|saved_report.h)$" EXCLUDE)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Sotto)
write_basic_package_version_file(SottoConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT SottoTargets NAMESPACE Sotto:: DESTINATION ${package})
install(FILES SottoConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SottoConfigVersion.cmake
        DESTINATION ${package})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${docs})

if(SOTTO_TESTS)
  add_executable(sotto-example ${PROJECT_SOURCE_DIR}/examples/answer/main.cpp)
  target_link_libraries(sotto-example PRIVATE Sotto::node)
  sotto_strict(sotto-example)
endif()

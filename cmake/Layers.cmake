# sotto_layer(PATH SOURCES ... [PROTOS ...] [USES layer...] [PUBLIC lib...] [PRIVATE lib...])
#
# Makes the static library sotto_NAME from the current folder, where NAME is the last part of PATH.
# Its headers are reachable, as "PATH/header.h", only through a link in the build tree that the
# target exports. So including a layer that is not under USES (or used by one that is) fails.
function(sotto_layer path)
  cmake_parse_arguments(ARG "" "" "SOURCES;PROTOS;USES;PUBLIC;PRIVATE" ${ARGN})
  cmake_path(GET path FILENAME name)
  cmake_path(GET path PARENT_PATH group)
  set(target sotto_${name})
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${root}/${group})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${path} SYMBOLIC)
  list(TRANSFORM ARG_USES PREPEND sotto_)

  add_library(${target} STATIC ${ARG_SOURCES})
  target_include_directories(${target} PUBLIC ${root})
  target_link_libraries(${target} PUBLIC ${ARG_USES} ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  sotto_strict(${target})

  # Generated code is a library of its own, out of reach of our warnings: "foo.pb.h".
  if(ARG_PROTOS)
    protobuf_generate(OUT_VAR generated PROTOS ${ARG_PROTOS} APPEND_PATH)
    add_library(${target}_proto STATIC ${generated})
    target_include_directories(${target}_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${target}_proto PUBLIC protobuf::libprotobuf-lite)
    target_link_libraries(${target} PRIVATE ${target}_proto)
  endif()
endfunction()

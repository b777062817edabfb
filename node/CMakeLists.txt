# Bottom to top: each layer may use only those before it.
foreach(layer base metrics api crypto transport link dht route tunnel contacts audio call store
              stack runtime sim)
  add_subdirectory(${layer})
endforeach()

# The facade. Programs that link it see node.h, api/, metrics/ and base/, and nothing deeper.
set(root ${PROJECT_BINARY_DIR}/include/node)
file(MAKE_DIRECTORY ${root})
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/node.h ${root}/node.h SYMBOLIC)
add_library(sotto_node STATIC node.cpp)
target_include_directories(sotto_node INTERFACE ${root})
target_link_libraries(sotto_node PUBLIC sotto_api PRIVATE sotto_runtime)
target_compile_definitions(sotto_node PRIVATE SOTTO_VERSION="${PROJECT_VERSION}")
sotto_strict(sotto_node)

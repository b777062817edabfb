# Bottom to top: each layer may use only those before it.
foreach(layer base shaping metrics api crypto transport quic link dht route circuit tunnel reach names
              contacts veil audio call store stack runtime sim)
  add_subdirectory(${layer})
endforeach()

# The facade. Programs that link it see its three headers, api/, metrics/ and base/, and nothing deeper.
set(root ${PROJECT_BINARY_DIR}/include/node)
file(MAKE_DIRECTORY ${root})
foreach(header node.h phonebook.h saved_report.h)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${header} ${root}/${header} SYMBOLIC)
endforeach()
add_library(sotto_node STATIC facade/checks.cpp facade/contacts.cpp facade/keeping.cpp
            facade/node.cpp facade/path_options.cpp facade/reach_options.cpp facade/zones.cpp
            facade/backups.cpp facade/privacy_options.cpp facade/saved_report.cpp
            facade/text_files.cpp facade/vcards.cpp)

set(SOTTO_SEED_LIST ${PROJECT_SOURCE_DIR}/resources/seeds.txt CACHE FILEPATH
    "The relays that this build offers to its users")
set(hosts_file ${PROJECT_SOURCE_DIR}/resources/rendezvous-hosts.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SOTTO_SEED_LIST} ${hosts_file})
file(READ ${SOTTO_SEED_LIST} seeds)
file(READ ${hosts_file} rendezvous_hosts)
configure_file(facade/lists.h.in facade/lists.h @ONLY)
target_include_directories(sotto_node PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/facade)

target_include_directories(sotto_node PUBLIC ${root})
target_link_libraries(sotto_node PUBLIC sotto_api PRIVATE sotto_runtime nlohmann_json::nlohmann_json)
target_compile_definitions(sotto_node PRIVATE SOTTO_VERSION="${PROJECT_VERSION}")
sotto_strict(sotto_node)

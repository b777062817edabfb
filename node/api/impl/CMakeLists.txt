# The facade. Programs that link it see its three headers, api/, metrics/ and base/, and nothing deeper.
set(root ${PROJECT_BINARY_DIR}/include/node)
file(MAKE_DIRECTORY ${root})
foreach(header node.h phonebook.h saved_report.h)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/node/api/${header} ${root}/${header} SYMBOLIC)
endforeach()
add_library(sotto_node STATIC backups.cpp calls.cpp checks.cpp computers.cpp setup.cpp contacts.cpp groups.cpp messages.cpp node.cpp path_options.cpp
            phonebook.cpp privacy_options.cpp reach_options.cpp saved_report.cpp text_files.cpp
            vcards.cpp zones.cpp)

set(SOTTO_SEED_LIST ${PROJECT_SOURCE_DIR}/resources/seeds.txt CACHE FILEPATH
    "The relays that this build offers to its users")
set(hosts_file ${PROJECT_SOURCE_DIR}/resources/rendezvous-hosts.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SOTTO_SEED_LIST} ${hosts_file})
file(READ ${SOTTO_SEED_LIST} seeds)
file(READ ${hosts_file} rendezvous_hosts)
configure_file(lists.h.in lists.h @ONLY)
target_include_directories(sotto_node PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

target_include_directories(sotto_node PUBLIC ${root})
target_link_libraries(sotto_node PUBLIC sotto_api PRIVATE sotto_runtime nlohmann_json::nlohmann_json)
target_compile_definitions(sotto_node PRIVATE SOTTO_VERSION="${PROJECT_VERSION}")
sotto_strict(sotto_node)

add_library(sotto_cli STATIC
  address.cpp answer.cpp arguments.cpp backup.cpp breakdown.cpp call.cpp call_observer.cpp
  computers.cpp console.cpp contacts.cpp demo.cpp devices.cpp groups.cpp identity.cpp inbox.cpp json_output.cpp listing.cpp
  lookup.cpp
  messages.cpp phone.cpp ping.cpp ping_summary.cpp pipe.cpp profile.cpp prompt.cpp records.cpp
  privacy.cpp relay.cpp relay_config.cpp report_file.cpp restore.cpp scratch.cpp self_test.cpp spoken.cpp status.cpp
  live_view.cpp reachability.cpp window_check.cpp)
target_link_libraries(sotto_cli PUBLIC sotto_node sotto_process
                      PRIVATE sotto_speech CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::Uv)
sotto_strict(sotto_cli)

if(Edit_FOUND)
  target_link_libraries(sotto_cli PRIVATE PkgConfig::Edit)
  set_source_files_properties(prompt.cpp PROPERTIES COMPILE_DEFINITIONS SOTTO_HAS_LIBEDIT)
endif()

add_executable(sotto-cli main.cpp)
target_link_libraries(sotto-cli PRIVATE sotto_cli)
sotto_strict(sotto-cli)

add_executable(sotto WIN32 main.cpp)
target_link_libraries(sotto PRIVATE sotto_ui sotto_process)
sotto_strict(sotto)

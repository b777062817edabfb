cmake_minimum_required(VERSION 3.22)
project(Answer LANGUAGES CXX)

find_package(Sotto 0.1 REQUIRED)
add_executable(answer main.cpp)
target_link_libraries(answer PRIVATE Sotto::node)

# find_package(Sotto) gives the target Sotto::node.
include(CMakeFindDependencyMacro)
find_dependency(tl-expected)
include("${CMAKE_CURRENT_LIST_DIR}/SottoTargets.cmake")

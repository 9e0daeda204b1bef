# What find_package(fewest) reads. The library is static, so its users link what it links.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/fewest-targets.cmake)

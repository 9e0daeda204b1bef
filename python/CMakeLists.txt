# The extension module. pip builds it as part of the whole project; scripts/python-test builds this folder alone,
# against the library that is built already.
if(NOT TARGET fewest)
  cmake_minimum_required(VERSION 3.22)
  project(fewest_python LANGUAGES CXX)
  find_package(Threads REQUIRED)
  add_library(fewest::fewest STATIC IMPORTED)
  set_target_properties(fewest::fewest PROPERTIES
    IMPORTED_LOCATION ${FEWEST_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/../include
    INTERFACE_COMPILE_FEATURES cxx_std_20 INTERFACE_LINK_LIBRARIES Threads::Threads)
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
# A PNG is read by the command's own code.
find_package(fmt CONFIG REQUIRED)
find_package(PNG REQUIRED)

# Older releases of nanobind do not compile as one unit.
set(CMAKE_UNITY_BUILD OFF)
nanobind_add_module(fewest_python NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE
  src/answers.cpp src/arrays.cpp src/module.cpp src/requests.cpp src/waiting.cpp
  ../cli/io/png_input.cpp ../cli/io/two_colours.cpp)
set_target_properties(fewest_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ON)
target_include_directories(fewest_python PRIVATE ../cli)
target_link_libraries(fewest_python PRIVATE fewest::fewest fmt::fmt-header-only PNG::PNG)

install(TARGETS fewest_python LIBRARY DESTINATION fewest COMPONENT python)
if(TARGET fewest_command)
  install(TARGETS fewest_command RUNTIME DESTINATION ${SKBUILD_SCRIPTS_DIR} COMPONENT python)
endif()

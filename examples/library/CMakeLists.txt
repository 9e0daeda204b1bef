# A project that uses fewest: an installed one, or with -DFEWEST_GIT_URL=... one that CMake fetches.
cmake_minimum_required(VERSION 3.22)
project(fewest_examples LANGUAGES C CXX)

if(FEWEST_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(fewest GIT_REPOSITORY ${FEWEST_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(fewest)
else()
  find_package(fewest 1.0 REQUIRED)
endif()

foreach(example solve limits levels pack stream)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE fewest::fewest)
endforeach()

if(TARGET fewest::c)
  add_executable(call call.c)
  target_link_libraries(call PRIVATE fewest::c)
endif()

find_package(benchmark CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)

# The files NAME*.cpp make the program NAME_bench. Unless one of them has a main function, Google Benchmark's is used.
foreach(name contest taps removals)
  file(GLOB files CONFIGURE_DEPENDS ${name}*.cpp)
  if(NOT files)
    continue()
  endif()
  add_executable(${name}_bench ${files})
  target_include_directories(${name}_bench PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_include_directories(${name}_bench SYSTEM PRIVATE ${FEWEST_DEPENDENCY_HEADERS})
  target_compile_definitions(${name}_bench PRIVATE FEWEST_PROGRAM="$<TARGET_FILE:fewest_command>"
    FEWEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name}_bench PRIVATE fewest::fewest fmt::fmt benchmark::benchmark_main)
  add_dependencies(${name}_bench fewest_command)
endforeach()

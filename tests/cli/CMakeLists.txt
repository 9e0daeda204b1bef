if(NOT TARGET fewest_command)
  return()
endif()
find_package(fmt CONFIG REQUIRED)
find_package(PNG REQUIRED)

fewest_tests(cli
  process.cpp check_test.cpp graphs_test.cpp levels_test.cpp making_test.cpp manual_test.cpp picture_test.cpp
  show_test.cpp solve_test.cpp waiting_test.cpp)
target_compile_definitions(cli_tests PRIVATE
  FEWEST_PROGRAM_FOLDER="$<TARGET_FILE_DIR:fewest_command>" FEWEST_VERSION="${PROJECT_VERSION}")
# These tests only wait for another process.
target_compile_options(cli_tests PRIVATE -O0)
target_link_libraries(cli_tests PRIVATE fmt::fmt PNG::PNG)
add_dependencies(cli_tests fewest_command)

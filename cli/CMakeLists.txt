find_package(CLI11 CONFIG QUIET)
find_package(fmt CONFIG QUIET)
find_package(PNG QUIET)
if(NOT CLI11_FOUND OR NOT fmt_FOUND OR NOT PNG_FOUND)
  message(FATAL_ERROR "The command needs CLI11, fmt and libpng. On Debian or Ubuntu, install them with:\n"
    "  apt-get install libcli11-dev libfmt-dev libpng-dev")
endif()

add_executable(fewest_command
  arguments.cpp certificate.cpp main.cpp picture.cpp puzzles.cpp search.cpp
  commands/check.cpp commands/export.cpp commands/generate.cpp commands/optima.cpp commands/size.cpp commands/solve.cpp
  io/input.cpp io/interrupt.cpp io/output.cpp io/png_input.cpp io/png_output.cpp io/screen.cpp io/text.cpp
  io/two_colours.cpp io/whole_file.cpp)
set_target_properties(fewest_command PROPERTIES
  OUTPUT_NAME fewest RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fewest_command PRIVATE .)
# The work is done in the library; more optimisation here would only slow the build.
target_compile_options(fewest_command PRIVATE $<$<CONFIG:Release>:-O2> $<$<CONFIG:Sanitized>:-O0>)
target_link_libraries(fewest_command PRIVATE fewest::fewest CLI11::CLI11 fmt::fmt-header-only PNG::PNG)

# Loading the C++ runtime takes longer than answering a small board, so it is linked in where that works.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_LINK_OPTIONS -static-libstdc++ -static-libgcc)
check_cxx_source_compiles("#include <string>\nint main() { return std::stoi(\"0\"); }" FEWEST_HAS_STATIC_RUNTIME)
if(FEWEST_HAS_STATIC_RUNTIME AND CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(fewest_command PRIVATE
    "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--gc-sections,--exclude-libs,ALL>")
endif()

# CLI11 is slow to compile and runs once. Go no lower: the whole program links this file's copies of std::string.
set_source_files_properties(arguments.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>
  COMPILE_DEFINITIONS FEWEST_VERSION="${PROJECT_VERSION}")

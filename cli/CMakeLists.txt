find_package(CLI11 CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(PNG REQUIRED)

add_executable(fewest_command
  answer_file.cpp arguments.cpp check.cpp generate.cpp json_answer.cpp json_claim.cpp main.cpp removals.cpp search.cpp
  certificate.cpp export.cpp size.cpp taps.cpp
  draw/artwork.cpp draw/canvas.cpp draw/picture.cpp draw/png.cpp draw/show.cpp draw/svg.cpp
  io/input.cpp io/interrupt.cpp io/output.cpp io/png_input.cpp io/text.cpp io/whole_file.cpp)
set_target_properties(fewest_command PROPERTIES
  OUTPUT_NAME fewest RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fewest_command PRIVATE .)
# The work is done in the library; more optimisation here would only slow the build.
target_compile_options(fewest_command PRIVATE $<$<CONFIG:Release>:-O2> $<$<CONFIG:Sanitized>:-O0>)
target_link_libraries(fewest_command PRIVATE fewest::fewest CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json PNG::PNG)

# CLI11 is slow to compile and runs once.
set_source_files_properties(arguments.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "$<$<CONFIG:Release>:-O1>;-fno-inline"
  COMPILE_DEFINITIONS FEWEST_VERSION="${PROJECT_VERSION}")

find_package(GTest REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

# One program a part. Its files compile as one unit, since the test frameworks' headers cost more than the tests.
function(fewest_tests part)
  add_executable(${part}_tests ${ARGN})
  set_target_properties(${part}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(${part}_tests PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(${part}_tests PRIVATE FEWEST_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${part}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  target_link_libraries(${part}_tests PRIVATE fewest::fewest hwy::hwy GTest::gtest_main rapidcheck)
  add_test(NAME ${part} COMMAND ${part}_tests)
  set_tests_properties(${part} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

foreach(part core gf2 graph taps removals formats cli setup)
  add_subdirectory(${part})
endforeach()

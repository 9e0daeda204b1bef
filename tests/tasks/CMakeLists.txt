fewest_tests(tasks parts_test.cpp taps_test.cpp)

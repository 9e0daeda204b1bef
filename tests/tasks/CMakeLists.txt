fewest_tests(tasks parts_test.cpp stored_test.cpp taps_test.cpp)

fewest_tests(core core_test.cpp)

fewest_tests(modular algebra_test.cpp walk_test.cpp)

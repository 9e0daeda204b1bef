fewest_tests(modular algebra_test.cpp structure_test.cpp walk_test.cpp)

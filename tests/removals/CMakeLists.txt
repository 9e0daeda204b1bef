fewest_tests(removals limits_test.cpp methods_test.cpp rules_test.cpp)

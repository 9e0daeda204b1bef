fewest_tests(removals graphs_test.cpp limits_test.cpp methods_test.cpp optima_test.cpp rules_test.cpp torus_test.cpp variants_test.cpp)

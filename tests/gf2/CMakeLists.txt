fewest_tests(gf2 algebra_test.cpp census_test.cpp searches_test.cpp weights_test.cpp)

fewest_tests(taps board_test.cpp classic_test.cpp generate_test.cpp levels_test.cpp limits_test.cpp methods_test.cpp optima_test.cpp rules_test.cpp
  structure_test.cpp symmetry_test.cpp)

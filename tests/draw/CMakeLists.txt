fewest_tests(draw draw_test.cpp)

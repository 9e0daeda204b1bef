fewest_tests(proof proof_test.cpp)

fewest_tests(graph basics_test.cpp bitsets_test.cpp counting_test.cpp joining_test.cpp matching_test.cpp pipeline_test.cpp pricing_test.cpp reductions_test.cpp resume_test.cpp strips_test.cpp)

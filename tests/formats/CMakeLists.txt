fewest_tests(formats forms_test.cpp grid_test.cpp page_test.cpp round_trip_test.cpp streaming_test.cpp text_test.cpp)

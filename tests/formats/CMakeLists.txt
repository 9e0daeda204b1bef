fewest_tests(formats
  page_test.cpp requests_test.cpp
  grid/grid_test.cpp
  forms/forms_test.cpp forms/round_trip_test.cpp
  levels/levels_test.cpp levels/numbers_test.cpp
  text/streaming_test.cpp text/text_test.cpp)

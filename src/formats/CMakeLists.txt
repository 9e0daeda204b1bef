target_sources(fewest PRIVATE answer_line.cpp readers.cpp)

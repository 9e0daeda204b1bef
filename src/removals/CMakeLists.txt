target_sources(fewest PRIVATE board.cpp)

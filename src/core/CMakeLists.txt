target_sources(fewest PRIVATE grid.cpp watch.cpp)

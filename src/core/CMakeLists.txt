target_sources(fewest PRIVATE grid.cpp memory.cpp vectors.cpp watch.cpp weights.cpp)

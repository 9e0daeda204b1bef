target_sources(fewest PRIVATE
  control_group.cpp file_lock.cpp grid.cpp memory.cpp threads.cpp vectors.cpp watch.cpp weights.cpp whole_file.cpp)

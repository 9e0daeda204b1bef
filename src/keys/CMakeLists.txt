target_sources(fewest PRIVATE c_interface.cpp dispatcher.cpp making.cpp options.cpp table.cpp)

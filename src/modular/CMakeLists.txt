target_sources(fewest PRIVATE chain.cpp dense_system.cpp digits.cpp lightest.cpp sparse_system.cpp walk.cpp)

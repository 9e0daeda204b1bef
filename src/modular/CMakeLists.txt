target_sources(fewest PRIVATE chain.cpp dense_system.cpp lightest.cpp sparse_system.cpp walk.cpp)

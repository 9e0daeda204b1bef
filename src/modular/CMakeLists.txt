target_sources(fewest PRIVATE
  branching.cpp chain.cpp dense_system.cpp descent.cpp digits.cpp lanes.cpp lightest.cpp scan.cpp span.cpp
  sparse_system.cpp split.cpp sweep.cpp sweep_plan.cpp walk.cpp)

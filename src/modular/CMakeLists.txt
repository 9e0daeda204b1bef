target_sources(fewest PRIVATE
  descent.cpp lanes.cpp lightest.cpp scan.cpp split.cpp walk.cpp
  algebra/chain.cpp algebra/dense_system.cpp algebra/digits.cpp algebra/span.cpp algebra/sparse_system.cpp
  checks/branching.cpp checks/sweep.cpp checks/sweep_plan.cpp)

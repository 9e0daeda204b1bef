target_sources(fewest PRIVATE
  board.cpp change.cpp classic_equations.cpp general_equations.cpp generate.cpp incidence.cpp minimum.cpp packing.cpp
  pattern.cpp quiet_patterns.cpp replay.cpp size_limits.cpp small_boards.cpp solve.cpp)

target_sources(fewest PRIVATE
  board.cpp change.cpp generate.cpp minimum.cpp packing.cpp pattern.cpp quiet_patterns.cpp replay.cpp size_limits.cpp
  small_boards.cpp solve.cpp
  equations/classic_equations.cpp equations/general_equations.cpp equations/incidence.cpp)

target_sources(fewest PRIVATE
  board.cpp change.cpp minimum.cpp motions.cpp optima.cpp packing.cpp parts.cpp pattern.cpp quiet_patterns.cpp
  replay.cpp routes.cpp size_limits.cpp small_boards.cpp solve.cpp
  equations/classic_equations.cpp equations/colour_equations.cpp equations/general_equations.cpp equations/incidence.cpp
  generate/board_set.cpp generate/climber.cpp generate/generate.cpp generate/generator.cpp generate/hardest.cpp
  generate/program.cpp generate/relaxation.cpp generate/symmetry.cpp)

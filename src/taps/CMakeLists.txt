target_sources(fewest PRIVATE
  board.cpp change.cpp optima.cpp pattern.cpp quiet_patterns.cpp replay.cpp size_limits.cpp small_boards.cpp solve.cpp
  equations/classic_equations.cpp equations/colour_equations.cpp equations/general_equations.cpp
  equations/incidence.cpp
  generate/board_set.cpp generate/climber.cpp generate/generate.cpp generate/generator.cpp generate/hardest.cpp
  generate/program.cpp generate/relaxation.cpp generate/symmetry.cpp
  search/minimum.cpp search/motions.cpp search/packing.cpp search/parts.cpp search/routes.cpp)

target_sources(fewest PRIVATE betza.cpp board.cpp moves.cpp optima.cpp search.cpp sketch.cpp conflicts.cpp generate.cpp replay.cpp small_board.cpp solve.cpp torus.cpp)

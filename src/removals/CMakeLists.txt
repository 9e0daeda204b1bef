target_sources(fewest PRIVATE board.cpp conflicts.cpp generate.cpp replay.cpp small_board.cpp solve.cpp)

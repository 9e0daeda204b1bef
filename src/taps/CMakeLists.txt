target_sources(fewest PRIVATE board.cpp pattern.cpp replay.cpp solve.cpp)

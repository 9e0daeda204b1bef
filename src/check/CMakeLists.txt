target_sources(fewest PRIVATE claim_reader.cpp judge.cpp)

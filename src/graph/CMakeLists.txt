target_sources(fewest PRIVATE bipartite.cpp graph.cpp greedy.cpp independent_set.cpp matching.cpp reductions.cpp word_search.cpp)

target_sources(fewest PRIVATE
  graph.cpp independent_set.cpp near_pairs.cpp portfolio.cpp public_graph.cpp stored.cpp word_search.cpp
  bitsets/bit_search.cpp bitsets/cover.cpp
  counting/census.cpp counting/sweep_count.cpp counting/tree_count.cpp
  heuristics/annealing.cpp heuristics/edge_weighting.cpp heuristics/greedy.cpp
  matching/assignment.cpp matching/bipartite.cpp matching/flow.cpp matching/matching.cpp
  pricing/branching.cpp pricing/cuts.cpp pricing/decisions.cpp pricing/node_solver.cpp pricing/priced_search.cpp
  pricing/probes.cpp pricing/program.cpp pricing/relaxation.cpp pricing/remote_branching.cpp
  reductions/reductions.cpp reductions/tiers.cpp reductions/transfers.cpp
  strips/balancing.cpp strips/demands.cpp strips/diagram.cpp strips/front.cpp strips/joining.cpp strips/layout.cpp
  strips/polish.cpp strips/saving.cpp strips/strip_search.cpp strips/strips.cpp strips/sweep.cpp)

target_sources(fewest PRIVATE
  budget.cpp log.cpp proof.cpp standard_opb.cpp
  removals/derived_rows.cpp removals/flow.cpp removals/model.cpp removals/node.cpp removals/prices.cpp removals/prove.cpp
  removals/refutation.cpp removals/swaps.cpp
  taps/model.cpp taps/prove.cpp taps/relations.cpp)

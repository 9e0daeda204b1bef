target_sources(fewest PRIVATE
  census.cpp lightest.cpp methods.cpp scan.cpp stored_coset.cpp tally.cpp transform.cpp
  algebra/chase_plan.cpp algebra/kernel_parts.cpp algebra/matrix.cpp algebra/polynomial.cpp algebra/popcount.cpp
  algebra/sparse_system.cpp
  elimination/buckets.cpp elimination/information_sets.cpp elimination/local_basis.cpp
  elimination/pattern_elimination.cpp elimination/tables.cpp elimination/wide_tally.cpp
  pairs/crossing.cpp pairs/light_list.cpp pairs/pair_search.cpp pairs/pairing.cpp pairs/records.cpp pairs/sieve.cpp
  pairs/steps.cpp pairs/weigher.cpp
  symmetry/folding.cpp symmetry/symmetries.cpp)

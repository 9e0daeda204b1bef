target_sources(fewest PRIVATE
  lightest.cpp methods.cpp stored_coset.cpp tally.cpp transform.cpp
  algebra/kernel_parts.cpp algebra/matrix.cpp algebra/polynomial.cpp algebra/popcount.cpp algebra/sparse_system.cpp
  elimination/information_sets.cpp elimination/local_basis.cpp elimination/pattern_elimination.cpp
  elimination/wide_tally.cpp
  pairs/crossing.cpp pairs/light_list.cpp pairs/pair_search.cpp pairs/pairing.cpp pairs/sieve.cpp pairs/weigher.cpp)

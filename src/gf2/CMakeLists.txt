target_sources(fewest PRIVATE
  crossing.cpp information_sets.cpp kernel_parts.cpp light_list.cpp lightest.cpp local_basis.cpp matrix.cpp methods.cpp
  pair_search.cpp pairing.cpp pattern_elimination.cpp polynomial.cpp popcount.cpp sieve.cpp sparse_system.cpp
  stored_coset.cpp tally.cpp transform.cpp weigher.cpp wide_tally.cpp)

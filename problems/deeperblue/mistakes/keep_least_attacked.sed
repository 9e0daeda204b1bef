# Always keeps a piece with the fewest conflicts.
s/degree(piece) > degree(chosen)/degree(piece) < degree(chosen)/
s/return std::max(with_it, .*/return with_it;/

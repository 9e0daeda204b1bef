# Always removes a piece with the most conflicts.
s/return std::max(with_it, .*/return most_kept(conflicts, left);/

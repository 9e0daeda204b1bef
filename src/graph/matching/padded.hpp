// A loop of a known length has no branch to mispredict, so on a large graph the cache misses of many nodes overlap.
#pragma once

#include <algorithm>
#include <cstddef>

namespace fewest::graph {

/// Calls visit(index, is_repeat) for each index below `size`, then repeats the last to fill a multiple of eight.
template <class Visit>
void for_each_padded(std::size_t size, Visit visit) {
    constexpr std::size_t block = 8;
    for (std::size_t first = 0; first < size; first += block) {
        for (std::size_t offset = 0; offset < block; ++offset) {
            visit(std::min(first + offset, size - 1), first + offset >= size);
        }
    }
}

}  // namespace fewest::graph

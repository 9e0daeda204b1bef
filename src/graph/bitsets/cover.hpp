// The bound of the bitset search: a cover by cliques, stretched by unit propagation over them, as in the MoMC solver of
// Li, Jiang and Manyà (2017). Their colour classes are cliques here, since they look for a clique of the complement.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "graph/word_search.hpp"

namespace fewest::graph {

/// Each vertex's neighbours as a set of `words` words: 4, 8 or 16. Earlier vertices are covered first.
struct BitGraph {
    static constexpr int most_vertices = 16 * word_bits;

    std::size_t words = 0;
    std::vector<Word> neighbours;

    [[nodiscard]] std::span<const Word> around(int vertex) const { return {&neighbours[vertex * words], words}; }
};

/// Lists vertices of `open` without which it has no independent set of more than `room`, in the order in which to
/// branch on them. Returns the work.
std::int64_t find_branches(const BitGraph& graph, const Word* open, int room, std::vector<int>& branches);

}  // namespace fewest::graph

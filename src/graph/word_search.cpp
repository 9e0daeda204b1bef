#include "graph/word_search.hpp"

namespace fewest::graph {
namespace {

class WordSearch {
public:
    WordSearch(const WordGraph& neighbours, int size_to_beat) : neighbours_(&neighbours), best_size_(size_to_beat) {}

    [[nodiscard]] Word best() const { return best_; }

    // Each call has fewer candidates than its caller, so the depth is at most 64.
    void extend(Word chosen, int size, Word candidates) {
        take_leaves(chosen, size, candidates);
        if (candidates == 0 && size > best_size_) {
            best_ = chosen;
            best_size_ = size;
        }
        // A set takes one vertex a clique, so to win it needs a vertex outside best_size_ - size cliques.
        std::array<std::uint8_t, word_bits> order;
        std::array<std::uint8_t, word_bits> cliques_up_to;
        int listed = 0;
        int cliques = 0;
        for (Word uncovered = candidates; uncovered != 0;) {
            ++cliques;
            for (Word joinable = uncovered; joinable != 0;) {
                const int vertex = std::countr_zero(joinable);
                uncovered ^= bit(vertex);
                joinable &= (*neighbours_)[vertex];
                order[listed] = static_cast<std::uint8_t>(vertex);
                cliques_up_to[listed++] = static_cast<std::uint8_t>(cliques);
            }
        }
        for (int last = listed - 1; last >= 0 && size + cliques_up_to[last] > best_size_; --last) {
            const int vertex = order[last];
            candidates ^= bit(vertex);
            extend(chosen | bit(vertex), size + 1, candidates & ~(*neighbours_)[vertex]);
        }
    }

private:
    // Some largest set has any given vertex with at most one neighbour.
    void take_leaves(Word& chosen, int& size, Word& candidates) const {
        for (Word before = 0; before != candidates;) {
            before = candidates;
            for_each_bit(before, [&](int vertex) {
                // Written without branches, which would be mispredicted half of the time.
                const Word around = (*neighbours_)[vertex] & candidates;
                const Word is_leaf = static_cast<Word>((around & (around - 1)) == 0) & (candidates >> vertex);
                chosen |= is_leaf << vertex;
                size += static_cast<int>(is_leaf);
                candidates &= ~((around | bit(vertex)) & (0 - is_leaf));
            });
        }
    }

    const WordGraph* neighbours_;
    Word best_ = 0;
    int best_size_;
};

}  // namespace

Word largest_independent_word(const WordGraph& neighbours, Word candidates, int at_least) {
    WordSearch search(neighbours, at_least - 1);
    search.extend(0, 0, candidates);
    return search.best();
}

}  // namespace fewest::graph

#include "graph/word_search.hpp"

#include <algorithm>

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

// A clique takes the least weight of its members from each of them. A set has one member a clique, so it is worth
// no more than the cliques took by the time that its last vertex was used up.
class WeightedWordSearch {
public:
    WeightedWordSearch(const WordGraph& neighbours, const WordWeights& weights, std::int64_t worth_to_beat)
        : neighbours_(&neighbours), weights_(&weights), best_worth_(worth_to_beat) {}

    [[nodiscard]] Word best() const { return best_; }

    void extend(Word chosen, std::int64_t worth, Word candidates) {
        take_outweighing(chosen, worth, candidates);
        if (candidates == 0 && worth > best_worth_) {
            best_ = chosen;
            best_worth_ = worth;
        }
        WordWeights left = *weights_;
        std::array<std::uint8_t, word_bits> order;
        std::array<std::int64_t, word_bits> taken_up_to;
        int listed = 0;
        std::int64_t taken = 0;
        for (Word uncovered = candidates; uncovered != 0;) {
            Word clique = 0;
            int least = left[std::countr_zero(uncovered)];
            for (Word joinable = uncovered; joinable != 0;) {
                const int vertex = std::countr_zero(joinable);
                clique |= bit(vertex);
                joinable &= (*neighbours_)[vertex];
                least = std::min(least, left[vertex]);
            }
            taken += least;
            for_each_bit(clique, [&](int vertex) {
                left[vertex] -= least;
                if (left[vertex] > 0) return;
                uncovered ^= bit(vertex);
                order[listed] = static_cast<std::uint8_t>(vertex);
                taken_up_to[listed++] = taken;
            });
        }
        for (int last = listed - 1; last >= 0 && worth + taken_up_to[last] > best_worth_; --last) {
            const int vertex = order[last];
            candidates ^= bit(vertex);
            extend(chosen | bit(vertex), worth + (*weights_)[vertex], candidates & ~(*neighbours_)[vertex]);
        }
    }

private:
    // Some heaviest set has any given vertex that weighs as much as its neighbours together.
    void take_outweighing(Word& chosen, std::int64_t& worth, Word& candidates) const {
        for (Word before = 0; before != candidates;) {
            before = candidates;
            for_each_bit(before, [&](int vertex) {
                if ((candidates & bit(vertex)) == 0) return;
                int lead = (*weights_)[vertex];
                for (Word around = (*neighbours_)[vertex] & candidates; around != 0 && lead >= 0;
                     around &= around - 1) {
                    lead -= (*weights_)[std::countr_zero(around)];
                }
                if (lead < 0) return;
                chosen |= bit(vertex);
                worth += (*weights_)[vertex];
                candidates &= ~((*neighbours_)[vertex] | bit(vertex));
            });
        }
    }

    const WordGraph* neighbours_;
    const WordWeights* weights_;
    Word best_ = 0;
    std::int64_t best_worth_;
};

}  // namespace

Word heaviest_independent_word(const WordGraph& neighbours, const WordWeights& weights, Word candidates,
                               std::int64_t at_least) {
    WeightedWordSearch search(neighbours, weights, at_least - 1);
    search.extend(0, 0, candidates);
    return search.best();
}

Word largest_independent_word(const WordGraph& neighbours, Word candidates, int at_least) {
    WordSearch search(neighbours, at_least - 1);
    search.extend(0, 0, candidates);
    return search.best();
}

}  // namespace fewest::graph

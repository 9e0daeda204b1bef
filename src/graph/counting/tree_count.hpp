// Counts the near-best sets of any graph by branching on cliques: a set has one member of a clique, or none.
// What is left splits into components, is cut off by a clique cover, and is remembered, so that the 16! placements of
// 16 rooks take 2^16 steps.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "graph/counting/spectrum.hpp"
#include "graph/word_search.hpp"

namespace fewest::graph {

/// A count that took fewer steps is cheaper to make again than to keep.
inline Tunable<std::int64_t> least_remembered_steps{8};

class TreeCount final : public Catalogue {
public:
    /// The depth of the recursion grows with the graph, and larger ones would not finish anyway.
    static constexpr int most_vertices = 2048;

    /// `optimum` is the worth of the graph's best sets.
    TreeCount(const Graph& graph, Worth optimum, int within);

    /// The result means nothing once the meter has stopped.
    Spectrum run(Meter& meter);
    Vertices set_at(BigCount number, Meter& meter) override;
    std::vector<double> shares(Meter& meter) override;

private:
    using Set = std::vector<Word>;
    struct Hash {
        // Not noexcept, which makes libstdc++ store the hashes and spares it a visit to each key.
        std::size_t operator()(const Set& set) const { return static_cast<std::size_t>(hash_of(set) >> 32U); }
    };
    struct Known {
        Worth least = 0;
        Spectrum spectrum;
    };

    /// Right for worths from `least` up, and empty if no set reaches it.
    Spectrum count(const Set& open, Worth least);
    Spectrum count_afresh(const Set& open, Worth least);
    void select(const Set& open, Worth best, BigCount number, Vertices& set);

    /// Calls visit(vertex, what is left) for each member of one clique, and then with -1 for none of them.
    template <class Visit>
    void for_each_branch(const Set& open, Worth least, Visit visit);
    [[nodiscard]] Set clique_to_branch_on(const Set& open, Worth least);
    /// Calls visit(vertex) for each member of a maximal clique around the first open vertex.
    template <class Visit>
    void grow_clique(const Set& open, Set& joinable, Visit visit) const;
    [[nodiscard]] Worth cover_bound(const Set& open, Worth enough);
    /// Moves the component of the first vertex from `rest` to the result.
    [[nodiscard]] Set split_off_component(Set& rest);
    [[nodiscard]] const Word* neighbours(int vertex) const { return &neighbours_[vertex * everyone_.size()]; }

    Worth optimum_;
    int within_;
    bool is_weighted_;
    Set everyone_;
    std::vector<Word> neighbours_;
    std::vector<int> weights_;
    std::unordered_map<Set, Known, Hash> known_;
    std::uint64_t known_bytes_ = 0;
    std::int64_t steps_ = 0;
    Meter* meter_ = nullptr;
    Set uncovered_;
    Set joinable_;
    std::vector<Word> cliques_;
    std::vector<int> unpaid_;
};

}  // namespace fewest::graph

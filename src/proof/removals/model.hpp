// Removals as inequalities: one for each line of a plain queen, rook or bishop, and one for each other attack.
// It is built from the rules, and shares only the table of moves with the search's graph.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fewest/proof.hpp>

#include "graph/graph.hpp"
#include "proof/budget.hpp"
#include "proof/log.hpp"

namespace fewest::proof {

struct RemovalsModel {
    /// A vertex a piece, in reading order. Each list of neighbours rises.
    graph::Graph graph;
    std::vector<std::int32_t> weights;
    WeightScale scale;
    /// Where each piece stands, counted row by row.
    std::vector<int> squares;
    int columns = 1;
    /// The pieces that must stay. Their rows come last.
    graph::Vertices locked;
    /// For each piece, the pairs of the pieces before it. A pair belongs to its earlier piece.
    std::vector<RowId> pairs_before;

    /// The variable that says that the piece stays.
    [[nodiscard]] SquareName name(int piece) const {
        return {'r', squares[piece] / columns, 'c', squares[piece] % columns};
    }
    [[nodiscard]] std::span<const int> later_neighbours(int piece) const;
    /// `no_row` if only a line joins them.
    [[nodiscard]] RowId pair_row(int first, int second) const;
    [[nodiscard]] RowId line_row(int line) const { return pairs_before.back() + line + 1; }
    /// What a holder counts for in its line's row: as much as all the bystanders.
    [[nodiscard]] std::int64_t holder_factor(int line) const;
    /// What the removed pieces of a line must count for together.
    [[nodiscard]] std::int64_t least_removed(int line) const;
    [[nodiscard]] RowId rows() const { return pairs_before.back() + graph.lines() + std::ssize(locked); }
};

[[nodiscard]] RemovalsModel model_of(const removals::Board& board, Budget& budget);

/// As `opb` it writes the model of a certificate. Throws Obstacle, before it writes anything, for locks in `dimacs`.
void write(const RemovalsModel& model, ModelFormat format, Text& text);

}  // namespace fewest::proof

// Taps as equations: on each tile, the moves that turn it add up to the turn that it needs, modulo the colours.
#pragma once

#include <cstdint>
#include <vector>

#include <fewest/proof.hpp>

#include "graph/lists.hpp"
#include "proof/budget.hpp"
#include "proof/log.hpp"

namespace fewest::proof {

struct TapsModel {
    struct Move {
        int row;
        int column;
        std::int32_t weight;
    };
    struct Tile {
        int row;
        int column;
        int turn;
    };

    /// The moves that are allowed, and the tiles that must reach a colour, in reading order.
    std::vector<Move> moves;
    std::vector<Tile> tiles;
    graph::Lists moves_by_tile;
    WeightScale scale;
    int colours = 2;
    /// Whether any one colour is a goal. The turns then lead to colour 0.
    bool either = false;

    [[nodiscard]] SquareName move_name(int move) const { return {'t', moves[move].row, '_', moves[move].column}; }
    /// Followed by `_1`, `_2` and so on, the bits that take the even part of a tile's sum.
    [[nodiscard]] SquareName carry_name(int tile) const { return {'k', tiles[tile].row, '_', tiles[tile].column}; }
    /// The checker splits each equation in two.
    static constexpr RowId at_least_row(int tile) noexcept { return 2 * RowId{tile} + 1; }
    static constexpr RowId at_most_row(int tile) noexcept { return 2 * RowId{tile} + 2; }
};

[[nodiscard]] TapsModel model_of(const taps::Board& board, Budget& budget);

/// Throws Obstacle, before it writes anything, if the format cannot state the model.
void write(const TapsModel& model, ModelFormat format, Text& text);

}  // namespace fewest::proof

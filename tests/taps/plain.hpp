// The oracle: the rules as the manual words them, dense elimination, and every solution in turn.
#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <bitset>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <fewest/taps.hpp>

#include "core/random.hpp"

namespace fewest::taps::test {

using Tiles = std::bitset<1024>;

/// Whether the pattern holds the square this far from the tap.
inline bool reaches(const std::string& pattern, int down, int right) {
    const int rows = std::abs(down);
    const int columns = std::abs(right);
    if (pattern == "plus") return rows + columns <= 1;
    if (pattern == "diagonal") return rows == columns && rows <= 1;
    if (pattern == "square") return rows <= 1 && columns <= 1;
    if (pattern == "knight") return rows * columns == 2 || rows + columns == 0;
    if (pattern == "lines") return rows * columns == 0;
    const int width = static_cast<int>(std::min(pattern.find('/'), pattern.size()));
    const int height = static_cast<int>(pattern.size() + 1) / (width + 1);
    return rows <= height / 2 && columns <= width / 2 &&
           pattern[(height / 2 + down) * (width + 1) + width / 2 + right] == 'X';
}

inline Tiles tiles_of(const Board& board, Tile kind) {
    Tiles tiles;
    for (int tile = 0; tile < board.rows() * board.columns(); ++tile) {
        tiles[tile] = board.at(tile / board.columns(), tile % board.columns()) == kind;
    }
    return tiles;
}

inline Tiles tiles_of(const Grid& grid) {
    Tiles tiles;
    for (int tile = 0; tile < grid.rows() * grid.columns(); ++tile)
        tiles[tile] = grid.at(tile / grid.columns(), tile % grid.columns());
    return tiles;
}

/// For each square, the squares that a tap there flips, holes aside.
inline std::vector<Tiles> flips_of(const std::string& pattern, int rows, int columns, bool wrap) {
    std::vector<Tiles> flips(rows * columns);
    const int far = pattern == "lines" ? std::max(rows, columns) : 3;
    for (int tap = 0; tap < rows * columns; ++tap) {
        for (int step = 0; step < (2 * far + 1) * (2 * far + 1); ++step) {
            const int down = step / (2 * far + 1) - far;
            const int right = step % (2 * far + 1) - far;
            const int row = wrap ? (tap / columns + down + far * rows) % rows : tap / columns + down;
            const int column = wrap ? (tap % columns + right + far * columns) % columns : tap % columns + right;
            if (row < 0 || row >= rows || column < 0 || column >= columns || !reaches(pattern, down, right)) continue;
            flips[tap].set(row * columns + column);
        }
    }
    return flips;
}

inline Pattern pattern_of(const std::vector<Tiles>& flips) {
    Buttons lists(flips.size());
    for (std::size_t tap = 0; tap < flips.size(); ++tap) {
        for (int tile = 0; tile < std::ssize(flips); ++tile) {
            if (flips[tap][tile]) lists[tap].push_back(tile);
        }
    }
    return Pattern::of_tiles(lists);
}

class PlainSolver {
public:
    PlainSolver(std::vector<Tiles> flips, const Tiles& holes) : flips_(std::move(flips)) {
        for (std::size_t tap = 0; tap < flips_.size(); ++tap) {
            flips_[tap] &= holes[tap] ? Tiles() : ~holes;
            if (holes[tap]) continue;
            Row row{0, flips_[tap], Tiles().set(tap)};
            reduce(row);
            while (row.flipped.any() && !row.flipped[row.pivot]) ++row.pivot;
            (row.flipped.any() ? pivots_ : quiet_).push_back(row);
        }
    }

    [[nodiscard]] int nullity() const { return static_cast<int>(quiet_.size()); }

    [[nodiscard]] std::optional<std::size_t> minimum(const Tiles& change) const {
        Row row{0, change, {}};
        reduce(row);
        if (row.flipped.any()) return std::nullopt;
        std::size_t fewest_taps = row.taps.count();
        for (std::size_t step = 1; step >> quiet_.size() == 0; ++step) {
            row.taps ^= quiet_[std::countr_zero(step)].taps;
            fewest_taps = std::min(fewest_taps, row.taps.count());
        }
        return fewest_taps;
    }

    [[nodiscard]] Tiles flipped_by(const Tiles& taps) const {
        Tiles flipped;
        for (std::size_t tap = 0; tap < flips_.size(); ++tap) flipped ^= taps[tap] ? flips_[tap] : Tiles();
        return flipped;
    }

    /// Checks a result against the changes that count as solving the board.
    void expect_right(const Result& result, const std::vector<Tiles>& changes) const {
        std::set<std::size_t> minima;
        for (const Tiles& change : changes) {
            if (const auto count = minimum(change)) minima.insert(*count);
        }
        ASSERT_EQ(result.status, minima.empty() ? Status::unsolvable : Status::optimal);
        ASSERT_EQ(result.solution.empty(), minima.empty());
        ASSERT_NE(result.witness.empty(), minima.empty());
        EXPECT_EQ(result.count, minima.empty() ? 0 : static_cast<std::int64_t>(*minima.begin()));
        EXPECT_EQ(result.lower_bound, result.count);
        EXPECT_EQ(result.solution.count(), result.count);
        if (!minima.empty()) {
            EXPECT_NE(std::find(changes.begin(), changes.end(), flipped_by(tiles_of(result.solution))), changes.end());
            return;
        }
        const Tiles witness = tiles_of(result.witness);
        for (const Tiles& change : changes) EXPECT_EQ((witness & change).count() % 2, 1U);
        for (const Tiles& flipped : flips_) EXPECT_EQ((witness & flipped).count() % 2, 0U);
    }

private:
    struct Row {
        std::size_t pivot;
        Tiles flipped;
        Tiles taps;
    };

    void reduce(Row& row) const {
        for (const Row& pivot : pivots_) {
            if (!row.flipped[pivot.pivot]) continue;
            row.flipped ^= pivot.flipped;
            row.taps ^= pivot.taps;
        }
    }

    std::vector<Tiles> flips_;
    std::vector<Row> pivots_;
    std::vector<Row> quiet_;
};

inline Grid random_grid(int rows, int columns, Random& random, int percent = 50) {
    Grid grid(rows, columns);
    for (int tile = 0; tile < rows * columns; ++tile)
        grid.set(tile / columns, tile % columns, random.below(100) < percent);
    return grid;
}

inline Board tapped(Board board, const Grid& taps) {
    for (int tile = 0; tile < board.rows() * board.columns(); ++tile) {
        if (taps.at(tile / board.columns(), tile % board.columns()))
            board.tap(tile / board.columns(), tile % board.columns());
    }
    return board;
}

inline Board scrambled(const Board& board, Random& random, int percent = 50) {
    return tapped(board, random_grid(board.rows(), board.columns(), random, percent));
}

/// Exactly `count` tiles.
inline Grid scattered(int rows, int columns, int count, Random& random) {
    Grid grid(rows, columns);
    while (count > 0) {
        const int tile = random.below(rows * columns);
        count -= grid.at(tile / columns, tile % columns) ? 0 : 1;
        grid.set(tile / columns, tile % columns);
    }
    return grid;
}

}  // namespace fewest::taps::test

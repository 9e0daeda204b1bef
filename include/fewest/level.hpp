// A board with its rules, and what its file says about it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace fewest {

enum class Puzzle : std::uint8_t { taps, removals };

/// A square of the board, counted from 0 at the top left.
struct Point {
    int row = 0;
    int column = 0;
};

/// See `taps::Level` and `removals::Level`.
template <class Board>
struct Level {
    Board board{};
    /// The key `name`, or the title above the board; else empty.
    std::string name{};
    /// The claimed minimum, which under weights is a cost in the units of the board's `weight_scale`.
    std::optional<std::int64_t> par = std::nullopt;
    /// Whether it claims to have no solution, with a `par` of null.
    bool unsolvable = false;
    /// For a board read as points of a lattice: the square of each, in the order given.
    std::vector<Point> points{};
    /// Where it starts in its input, or 0.
    std::int64_t line = 0;
    /// Whether it was given as vertices and edges, and their names if they had any.
    bool is_graph = false;
    std::vector<std::string> labels{};
    /// The number that its input gave to the first vertex.
    int first_vertex = 0;
};

/// The keys `board` and `file` of a result in JSON.
struct Origin {
    std::int64_t number = 1;
    /// Left out if empty.
    std::string file{};
};

}  // namespace fewest

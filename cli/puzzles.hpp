// The two puzzles behind one set of names, so that each command is written once for both.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fewest/fewest.hpp>

#include "board_file.hpp"
#include "draw/scene.hpp"
#include "settings.hpp"

namespace fewest::cli {

class Taps {
public:
    using Board = taps::Board;
    using Reader = taps::Reader;
    static constexpr std::string_view name = "taps";
    static constexpr auto answer_line = taps::answer_line;

    /// Reads the goal's file, if there is one.
    explicit Taps(const Settings& settings);

    /// Adds what the reader cannot give a board: the picture to reach.
    void complete(Board& board) const;
    /// What to offer in place of a PNG; empty if a PNG will do.
    [[nodiscard]] std::string_view instead_of_png() const;
    /// The scene refers to both arguments.
    static Scene scene(const Board& board, const Grid& marks, Mark mark);
    static Scene scene(const Board& board, const Result& result);

    taps::ReadOptions read_options;

private:
    std::string goal_path_;
    std::optional<Board> goal_;
};

class Removals {
public:
    using Board = removals::Board;
    using Reader = removals::Reader;
    static constexpr std::string_view name = "removals";
    static constexpr auto answer_line = removals::answer_line;

    explicit Removals(const Settings& settings);

    static void complete(Board& /*board*/) {}
    static std::string_view instead_of_png();
    static Scene scene(const Board& board, const Result& result);

    removals::ReadOptions read_options;
};

/// For `generate` and `size`: a blank board of the size asked for, or else the board in the file.
template <class Puzzle>
typename Puzzle::Board shape_of(const Puzzle& puzzle, const Settings& settings) {
    if (!settings.size) return only_board(puzzle, settings.files.front(), "shape");
    typename Puzzle::Board shape(settings.size->rows, settings.size->columns, puzzle.read_options.rules);
    puzzle.complete(shape);
    return shape;
}

}  // namespace fewest::cli

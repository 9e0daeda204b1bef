// The two puzzles behind one set of names, so that each command is written once for both.
#pragma once

#include <string_view>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "board_file.hpp"
#include "settings.hpp"

namespace fewest::cli {

struct Taps {
    using Level = taps::Level;
    using Reader = taps::Reader;
    static constexpr auto answer_line = taps::answer_line;
    static constexpr auto board_of = taps::board_of;
    static constexpr std::string_view move = "tap";

    /// Reads the files of the goal and the weights, if there are any.
    explicit Taps(const Settings& settings);
    /// What to offer in place of a PNG; empty if a PNG will do.
    [[nodiscard]] std::string_view instead_of_png() const;

    taps::ReadOptions read_options;
};

struct Removals {
    using Level = removals::Level;
    using Reader = removals::Reader;
    static constexpr auto answer_line = removals::answer_line;
    static constexpr auto board_of = removals::board_of;
    static constexpr std::string_view move = "removal";

    explicit Removals(const Settings& settings);
    static std::string_view instead_of_png();

    removals::ReadOptions read_options;
};

/// For `generate` and `size`: a blank board of the size asked for, or else the level in the file.
template <class Puzzle>
typename Puzzle::Level shape_of(const Puzzle& puzzle, const Settings& settings) {
    if (!settings.shape_size) return only_level(puzzle, settings.files.front(), "shape");
    return {.board = Puzzle::board_of(*settings.shape_size, {}, puzzle.read_options)};
}

}  // namespace fewest::cli

// The two puzzles behind one set of names, so that each command is written once for both.
#pragma once

#include <string>
#include <string_view>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "board_file.hpp"
#include "commands.hpp"

namespace fewest::cli {

struct Taps {
    using Level = taps::Level;
    using Reader = taps::Reader;
    static std::string answer_line(const taps::Board& /*board*/, const Result& result) {
        return taps::answer_line(result);
    }
    static constexpr std::string_view move = "tap";

    /// Reads the files of the goal and the weights, if there are any.
    explicit Taps(const Settings& settings);
    /// What to offer in place of a PNG; empty if a PNG will do.
    [[nodiscard]] std::string_view instead_of_png() const;

    taps::Request request;
};

struct Removals {
    using Level = removals::Level;
    using Reader = removals::Reader;
    static std::string answer_line(const removals::Board& board, const Result& result) {
        return removals::answer_line(board, result);
    }
    static constexpr std::string_view move = "removal";

    explicit Removals(const Settings& settings);
    static std::string_view instead_of_png();

    removals::Request request;
};

}  // namespace fewest::cli

// The values of a level's keys as boards, marks, weights and graphs. All throw std::invalid_argument or BadValue.
#pragma once

#include <string_view>
#include <vector>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/build/taps_builder.hpp"
#include "formats/data/document.hpp"

namespace fewest::formats {

/// Fills the builder from rows, a flat board, or a string with a board in any form.
void read_json_grid(const Json& grid, std::string_view key, BoardBuilder& builder);

template <class Builder>
typename Builder::Board board_in(const Json& grid, std::string_view key, Builder& builder) try {
    typename Builder::Board board;
    read_json_grid(grid, key, builder);
    builder.move_to(board);
    return board;
} catch (const InputError& error) {
    throw BadValue(grid, std::string(cause_of(error)));
}

/// In a level, _ is a hole.
taps::ReadOptions with_level_symbols(taps::ReadOptions options);

/// The options for reading a goal, which is only a picture, and the goal that a builder with them has read.
taps::ReadOptions goal_options(const taps::ReadOptions& options);
void take_goal(const TapsBuilder& builder, taps::Board picture, taps::StatedRules& stated);

/// Rows with X on some squares, or one list or string of marks as one row.
Grid marks_in(const Json& value, std::string_view key);
WeightTable weights_in(const Json& value);
/// A number that counts from `first`, as one from 0 that is below `count`, and a list of such.
std::int64_t number_in(const Json& value, std::string_view key, int first, std::int64_t count);
std::vector<int> numbers_in(const Json& list, std::string_view key, int first, std::int64_t count);

}  // namespace fewest::formats

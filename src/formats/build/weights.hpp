// Fits weights, as they were written, to the moves of a board.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <fewest/input.hpp>

namespace fewest::formats {

/// A weight for each move. Where `can_move` says that there is none, a bad value is 0. With `may_be_list`, one row or
/// one column of the right length will do. Throws std::invalid_argument.
std::vector<std::int32_t> whole_weights(const WeightTable& table, Size moves, bool may_be_list,
                                        const std::function<bool(int row, int column)>& can_move);

/// Whether a move may cost this.
bool is_weight(double value);
/// The message for a value that is none. For a fraction it names the least factor that makes all `values` whole.
std::string weight_refusal(double value, std::string_view where, const std::vector<double>& values);

/// Throws std::invalid_argument unless something that lies over the board has its size.
void require_same_size(std::string_view what, Size found, Size board);
/// "row 1, column 1" for the first square.
std::string square_name(int row, int column);

}  // namespace fewest::formats

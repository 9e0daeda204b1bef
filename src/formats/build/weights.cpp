#include "formats/build/weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "formats/json/json_reader.hpp"

namespace fewest::formats {
namespace {

constexpr std::int64_t heaviest_weight = 1'000'000;

/// The least factor that makes a decimal fraction whole, or 0 if it has over six places.
std::int64_t factor_of(double value) {
    const double millionths = value * heaviest_weight;
    if (std::abs(millionths - std::round(millionths)) > 1e-4) return 0;
    return heaviest_weight / std::gcd(static_cast<std::int64_t>(std::llround(millionths)), heaviest_weight);
}

std::string scaling_advice(const std::vector<double>& values) {
    std::int64_t factor = 1;
    double largest = 0;
    for (const double value : values) {
        if (std::isnan(value) || value <= 0 || value > heaviest_weight) continue;
        factor = std::lcm(factor, factor_of(value));
        largest = std::max(largest, value);
    }
    const double room = heaviest_weight / largest;
    if (factor > 1 && static_cast<double>(factor) <= room) return "multiply all weights by " + std::to_string(factor);
    const double power = std::pow(10, std::floor(std::log10(std::min(room, 1e15))));
    return power > 1 ? "multiply all weights by " + number_text(power) + " and round them" : "round the weights";
}

// A spreadsheet may add blank cells to the right of a grid and below it.
bool is_padded(const WeightTable& table, Size moves) {
    if (table.size == moves || table.size.rows < moves.rows || table.size.columns < moves.columns) return false;
    for (std::int64_t index = 0; index < std::ssize(table.values); ++index) {
        const bool outside = index / table.size.columns >= moves.rows || index % table.size.columns >= moves.columns;
        if (outside && !std::isnan(table.values[index])) return false;
    }
    return true;
}

}  // namespace

bool is_weight(double value) { return value >= 1 && value <= heaviest_weight && value == std::floor(value); }

std::string weight_refusal(double value, std::string_view where, const std::vector<double>& values) {
    const bool fraction = value > 0 && value < heaviest_weight;
    return "found " + (std::isnan(value) ? "no number" : number_text(value)) + " in " + std::string(where) +
           ", expected a whole number from 1 to 1,000,000" + (fraction ? "; " + scaling_advice(values) : "");
}

std::vector<std::int32_t> whole_weights(const WeightTable& table, Size moves, bool may_be_list,
                                        const std::function<bool(int row, int column)>& can_move) {
    const std::size_t count = static_cast<std::size_t>(moves.rows) * static_cast<std::size_t>(moves.columns);
    const bool list = may_be_list && std::min(table.size.rows, table.size.columns) <= 1;
    if (std::ssize(table.values) != std::int64_t{table.size.rows} * table.size.columns) {
        throw std::invalid_argument("found weights that do not fill their size, expected one for each place");
    }
    const bool flat = list && table.values.size() == count;
    if (!flat && !is_padded(table, moves)) require_same_size("weights", table.size, moves);
    const auto pitch = static_cast<std::size_t>(flat ? moves.columns : table.size.columns);

    std::vector<std::int32_t> weights(count);
    std::size_t index = 0;
    for (int row = 0; row < moves.rows; ++row) {
        for (int column = 0; column < moves.columns; ++column, ++index) {
            const double value = table.values[row * pitch + column];
            if (is_weight(value)) {
                weights[index] = static_cast<std::int32_t>(value);
            } else if (can_move(row, column)) {
                throw std::invalid_argument(
                    weight_refusal(value, square_name(row, column) + " of the weights", table.values));
            }
        }
    }
    return weights;
}

void require_same_size(std::string_view what, Size found, Size board) {
    if (found == board) return;
    const auto text = [](Size size) { return std::to_string(size.rows) + 'x' + std::to_string(size.columns); };
    throw std::invalid_argument("found " + std::string(what) + " of " + text(found) + ", expected " + text(board) +
                                " to fit the board");
}

std::string square_name(int row, int column) {
    return "row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1);
}

}  // namespace fewest::formats

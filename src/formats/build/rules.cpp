#include "formats/build/rules.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "formats/text/characters.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

std::int64_t area_of(Size size) { return std::int64_t{size.rows} * size.columns; }

bool is_flat_form(Size found, Size wanted, bool may_be_flat) {
    return (may_be_flat || wanted.rows == 1) && std::min(found.rows, found.columns) <= 1 &&
           area_of(found) == area_of(wanted);
}

void require_same_size(std::string_view what, Size found, Size wanted) {
    if (found == wanted) return;
    throw std::invalid_argument(fmt::format("found {} of {}x{}, expected {}x{} to fit the board", what, found.rows,
                                            found.columns, wanted.rows, wanted.columns));
}

Grid fitted(const Grid& marks, Size size, bool may_be_flat) {
    if (!is_flat_form({marks.rows(), marks.columns()}, size, may_be_flat)) {
        require_same_size("'locked'", {marks.rows(), marks.columns()}, size);
        return marks;
    }
    Grid shaped(size.rows, size.columns);
    for (int index = 0; index < area_of(size); ++index) {
        shaped.set(index / size.columns, index % size.columns,
                   marks.at(index / marks.columns(), index % marks.columns()));
    }
    return shaped;
}

// A spreadsheet may add blank cells to the right of a grid and below it.
std::vector<double> fitted(const WeightTable& table, Size moves, bool may_be_flat) {
    if (std::ssize(table.values) != area_of(table.size)) {
        throw std::invalid_argument("found weights that do not fill their size, expected one for each place");
    }
    if (is_flat_form(table.size, moves, may_be_flat)) return table.values;
    std::vector<double> values;
    for (std::int64_t index = 0; index < std::ssize(table.values); ++index) {
        const bool inside = index / table.size.columns < moves.rows && index % table.size.columns < moves.columns;
        if (inside) values.push_back(table.values[index]);
        if (!inside && !std::isnan(table.values[index])) require_same_size("weights", table.size, moves);
    }
    if (std::ssize(values) != area_of(moves)) require_same_size("weights", table.size, moves);
    return values;
}

// Only the weights of moves choose the scale. The others are kept where they fit it, for pieces yet to be placed.
template <class CanMove>
ScaledWeights scaled(const std::vector<double>& values, int columns, int repeats, bool zero_fits,
                     const CanMove& can_move) {
    std::vector<double> used(values.size());
    bool has_moves = false;
    for (int index = 0; index < std::ssize(values); ++index) {
        if (!can_move(index / columns, index % columns)) continue;
        const double value = used[index] = values[index];
        has_moves = true;
        if (std::isfinite(value) && (value > 0 || (value == 0 && zero_fits))) continue;
        throw std::invalid_argument(fmt::format("found {} in {} of the weights, expected a number {}",
                                                std::isnan(value) ? "no number" : fmt::to_string(value),
                                                square_name(index / columns, index % columns),
                                                zero_fits ? "from 0 up" : "above 0"));
    }
    const auto is_weight = [](double value) { return std::isfinite(value) && value > 0; };
    for (std::size_t index = 0; index < values.size() && !has_moves; ++index) {
        used[index] = is_weight(values[index]) ? values[index] : 0;
    }
    ScaledWeights weights = scale_weights(used, repeats);
    const double unit = weights.scale.value_of(1);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const double units = std::round(values[index] / unit);
        const bool fits = units >= 1 && units <= most_weight && std::abs(values[index] / unit - units) < 1e-6;
        if (used[index] == 0 && fits) weights.units[index] = static_cast<std::int32_t>(units);
    }
    return weights;
}

void set_goal_picture(taps::Board& board, const taps::Board& goal, const Grid& any) {
    require_same_size("a goal", {goal.rows(), goal.columns()}, {board.rows(), board.columns()});
    const int colours = board.rules().colours;
    if (goal.rules().colours == 2 && colours == 2 && goal.holes().empty() && any.empty())
        return board.set_goal(goal.black());
    std::vector<std::uint8_t> picture;
    for (int row = 0; row < goal.rows(); ++row) {
        for (int column = 0; column < goal.columns(); ++column) {
            const bool is_any = !any.empty() && any.at(row, column);
            const bool lacks_tile =
                goal.at(row, column) == taps::Tile::hole && board.at(row, column) != taps::Tile::hole;
            picture.push_back(is_any ? taps::any_colour : static_cast<std::uint8_t>(goal.colour(row, column)));
            if (is_any || (!lacks_tile && picture.back() < colours)) continue;
            throw std::invalid_argument(fmt::format("found {} in {} of the goal, expected a tile as on the board, or ?",
                                                    lacks_tile ? "a hole" : fmt::format("colour {}", picture.back()),
                                                    square_name(row, column)));
        }
    }
    board.set_goal_colours(std::move(picture));
}

void refuse_complement(bool asked) {
    if (asked) throw std::invalid_argument("found --complement with a board, expected it only with a graph or points");
}

}  // namespace

taps::Rules rules_of(const taps::StatedRules& stated) {
    return {.pattern = stated.pattern.value_or(taps::Pattern()),
            .wrap = stated.wrap.value_or(false),
            .goal = stated.goal.value_or(taps::Goal::white),
            .colours = stated.colours.value_or(2)};
}

bool adds_to_board(const taps::StatedRules& stated) {
    return stated.picture || stated.locked || stated.weights || stated.complement;
}

bool adds_to_board(const removals::StatedRules& stated) {
    return !stated.define.empty() || stated.locked || stated.weights || stated.complement;
}

void add_to_board(const taps::StatedRules& stated, bool may_be_flat, taps::Board& board) {
    refuse_complement(stated.complement.value_or(false));
    if (stated.locked) board.set_locked(fitted(*stated.locked, {board.rows(), board.columns()}, may_be_flat));
    if (stated.picture) set_goal_picture(board, *stated.picture, stated.any);
    if (!stated.weights) return;
    const Size moves{board.move_rows(), board.move_columns()};
    const auto can_tap = [&board](int row, int column) { return board.can_tap(row, column); };
    may_be_flat = may_be_flat || board.rules().pattern.by_tile();
    auto [units, scale] =
        scaled(fitted(*stated.weights, moves, may_be_flat), moves.columns, board.rules().colours - 1, false, can_tap);
    board.set_weights(std::move(units), scale);
}

void add_to_board(const removals::StatedRules& stated, bool may_be_flat, removals::Board& board) {
    refuse_complement(stated.complement.value_or(false));
    const Size size{board.rows(), board.columns()};
    for (const auto& [letter, moves] : stated.define) board.define(letter, moves);
    if (stated.locked) board.set_locked(fitted(*stated.locked, size, may_be_flat));
    if (!stated.weights) return;
    const auto has_piece = [&board](int row, int column) { return removals::is_piece(board.at(row, column)); };
    auto [units, scale] = scaled(fitted(*stated.weights, size, may_be_flat), size.columns, 1, true, has_piece);
    board.set_weights(std::move(units), scale);
}

std::string square_name(int row, int column) { return fmt::format("row {}, column {}", row + 1, column + 1); }

}  // namespace fewest::formats

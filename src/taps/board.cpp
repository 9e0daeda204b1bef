// Boards built tile by tile.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/taps_board.hpp>

#include "taps/board_access.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

std::string size_text(int rows, int columns) { return std::to_string(rows) + 'x' + std::to_string(columns); }

void require_same_size(const Board& board, const Grid& grid, const std::string& what) {
    if (grid.rows() == board.rows() && grid.columns() == board.columns()) return;
    throw std::invalid_argument("found " + what + " of " + size_text(grid.rows(), grid.columns()) +
                                " tiles, expected the board's " + size_text(board.rows(), board.columns()));
}

void require_one_each(std::size_t found, int rows, int columns, const std::string& what, const char* owner) {
    const std::int64_t expected = std::int64_t{rows} * columns;
    if (static_cast<std::int64_t>(found) == expected) return;
    throw std::invalid_argument("found " + std::to_string(found) + ' ' + what + ", expected " +
                                std::to_string(expected) + ": one for each " + owner);
}

void require_colour(int colour, const Rules& rules) {
    if (colour >= 0 && colour < rules.colours) return;
    throw std::invalid_argument("found the colour " + std::to_string(colour) + ", expected 0 to " +
                                std::to_string(rules.colours - 1));
}

template <class Same>
bool same_everywhere(int rows, int columns, Same same) {
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            if (!same(row, column)) return false;
        }
    }
    return true;
}

}  // namespace

std::vector<std::uint8_t> BoardAccess::digits_of(const Grid& grid, int marked) {
    std::vector<std::uint8_t> digits;
    for (int row = 0; row < grid.rows(); ++row) {
        for (int column = 0; column < grid.columns(); ++column) digits.push_back(grid.at(row, column) ? marked : 0);
    }
    return digits;
}

Grid BoardAccess::marks_of(std::span<const std::uint8_t> digits, int rows, int columns) {
    Grid marks(rows, columns);
    for (std::size_t index = 0; index < digits.size(); ++index) {
        if (digits[index] != 0) marks.set(static_cast<int>(index / columns), static_cast<int>(index % columns));
    }
    return marks;
}

const Grid& BoardAccess::exempt(const Board& board) noexcept {
    static const Grid none;
    return board.extras_ ? board.extras_->exempt : none;
}

void require_weights(const Board& board, std::span<const std::int32_t> weights) {
    // So that a few times the weight of all moves still fits in 63 bits.
    if (weights.size() > std::size_t{1} << 30U) throw std::invalid_argument("found over 2^30 weights, expected fewer");
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] >= 1 && weights[index] <= most_weight) continue;
        const auto row = static_cast<int>(index / board.move_columns());
        const auto column = static_cast<int>(index % board.move_columns());
        if (!board.can_tap(row, column)) continue;
        const std::string move = BoardAccess::has_buttons(board)
                                     ? "button " + std::to_string(column + 1)
                                     : "row " + std::to_string(row + 1) + ", column " + std::to_string(column + 1);
        throw std::invalid_argument("found the weight " + std::to_string(weights[index]) + " for " + move +
                                    ", expected 1 to " + std::to_string(most_weight));
    }
}

Board::Board() : black_(1, 1) {}

Board::Board(int rows, int columns, Rules rules) : rules_(std::move(rules)) {
    require_size(rows, columns, rules_, false);
    black_ = Grid(rows, columns);
    if (rules_.colours > 2) colours_.resize(rows * columns);
}

Board::Board(Grid black, Rules rules) : black_(std::move(black)), rules_(std::move(rules)) {
    require_size(rows(), columns(), rules_, false);
    if (rules_.colours > 2) colours_ = BoardAccess::digits_of(black_, rules_.colours - 1);
}

Tile Board::at(int row, int column) const {
    if (black_.at(row, column)) return Tile::black;
    return !holes_.empty() && holes_.at(row, column) ? Tile::hole : Tile::white;
}

void Board::set(int row, int column, Tile tile) {
    if (tile != Tile::hole) {
        set_colour(row, column, tile == Tile::black ? rules_.colours - 1 : 0);
    } else if (at(row, column) != Tile::hole) {
        require_size(rows(), columns(), rules_, true);
        set_colour(row, column, 0);
        if (holes_.empty()) holes_ = Grid(rows(), columns());
        holes_.set(row, column);
        ++hole_count_;
    }
}

int Board::colour(int row, int column) const {
    if (!black_.at(row, column)) return 0;
    return colours_.empty() ? 1 : colours_[row * columns() + column];
}

void Board::set_colour(int row, int column, int colour) {
    require_colour(colour, rules_);
    if (at(row, column) == Tile::hole) {
        holes_.set(row, column, false);
        if (--hole_count_ == 0) holes_ = Grid();
    }
    black_.set(row, column, colour != 0);
    if (!colours_.empty()) colours_[row * columns() + column] = static_cast<std::uint8_t>(colour);
}

const Grid& Board::locked() const noexcept {
    static const Grid none;
    return extras_ ? extras_->locked : none;
}

void Board::set_locked(Grid tiles) {
    if (!tiles.empty()) require_same_size(*this, tiles, "locks");
    if (tiles.count() == 0) {
        tiles = Grid();
    } else if (BoardAccess::has_buttons(*this)) {
        throw std::invalid_argument("found locked tiles beside buttons, expected only one: buttons replace all taps");
    } else {
        require_size(rows(), columns(), rules_, true);
    }
    BoardAccess::change_extras(*this, [&](Extras& extras) { extras.locked = std::move(tiles); });
}

void Board::set_goal(Grid picture) {
    require_same_size(*this, picture, "a goal");
    BoardAccess::change_extras(*this, [&](Extras& extras) {
        if (rules_.colours > 2) extras.goal_colours = BoardAccess::digits_of(picture, rules_.colours - 1);
        extras.goal = std::move(picture);
        extras.exempt = Grid();
    });
}

void Board::set_goal_colours(std::vector<std::uint8_t> picture) {
    require_one_each(picture.size(), rows(), columns(), "colours in the goal", "square");
    Grid exempt;
    for (std::size_t square = 0; square < picture.size(); ++square) {
        if (picture[square] == any_colour) {
            require_size(rows(), columns(), rules_, true);
            if (exempt.empty()) exempt = Grid(rows(), columns());
            exempt.set(static_cast<int>(square / columns()), static_cast<int>(square % columns()));
            picture[square] = 0;
        }
        require_colour(picture[square], rules_);
    }
    BoardAccess::change_extras(*this, [&](Extras& extras) {
        extras.exempt = std::move(exempt);
        extras.goal = BoardAccess::marks_of(picture, rows(), columns());
        if (rules_.colours > 2) extras.goal_colours = std::move(picture);
    });
}

bool Board::has_goal_picture() const noexcept { return BoardAccess::goal_picture(*this) != nullptr; }

int Board::goal_colour(int row, int column) const {
    if (at(row, column) == Tile::hole) return 0;
    if (!has_goal_picture()) return rules_.goal == Goal::black ? rules_.colours - 1 : 0;
    if (!extras_->goal.at(row, column)) return BoardAccess::is_bound(*this, row, column) ? 0 : any_colour;
    return rules_.colours == 2 ? 1 : extras_->goal_colours[row * columns() + column];
}

int Board::move_rows() const noexcept { return BoardAccess::has_buttons(*this) ? 1 : rows(); }

int Board::move_columns() const noexcept {
    return BoardAccess::has_buttons(*this) ? static_cast<int>(rules_.pattern.buttons()->size()) : columns();
}

bool Board::can_tap(int row, int column) const {
    if (!BoardAccess::has_buttons(*this)) {
        return at(row, column) != Tile::hole && !(BoardAccess::has_locks(*this) && locked().at(row, column));
    }
    if (row == 0 && column >= 0 && column < move_columns()) return true;
    throw std::out_of_range("found a move in row " + std::to_string(row) + " and column " + std::to_string(column) +
                            ", expected row 0 and a button from 0 and below " + std::to_string(move_columns()));
}

std::vector<std::int64_t> Board::turned_by(int row, int column) const {
    std::vector<Position> turned;
    if (can_tap(row, column)) list_turned(*this, {row, column}, turned);
    std::vector<std::int64_t> numbers;
    numbers.reserve(turned.size());
    for (const Position tile : turned) numbers.push_back(std::int64_t{tile.row} * columns() + tile.column);
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

void Board::tap(int row, int column) {
    std::vector<Position> turned;
    if (can_tap(row, column)) list_turned(*this, {row, column}, turned);
    for (const Position tile : turned) {
        const int next = colour(tile.row, tile.column) + 1;
        set_colour(tile.row, tile.column, next < rules_.colours ? next : 0);
    }
}

void Board::set_weights(std::vector<std::int32_t> weights, WeightScale scale) {
    if (!weights.empty()) {
        require_one_each(weights.size(), move_rows(), move_columns(), "weights",
                         BoardAccess::has_buttons(*this) ? "button" : "square");
    }
    require_weights(*this, weights);
    std::replace_if(weights.begin(), weights.end(), [](int weight) { return weight < 0 || weight > most_weight; }, 0);
    BoardAccess::change_extras(*this, [&](Extras& extras) {
        extras.scale = weights.empty() ? WeightScale() : scale;
        extras.weights = std::move(weights);
    });
}

WeightScale Board::weight_scale() const noexcept { return extras_ ? extras_->scale : WeightScale(); }

std::span<const std::int32_t> Board::weights() const noexcept {
    return extras_ ? std::span(extras_->weights) : std::span<const std::int32_t>();
}

bool operator==(const Board& left, const Board& right) {
    if (left.black_ != right.black_ || left.holes_ != right.holes_ || left.colours_ != right.colours_ ||
        left.rules_.pattern != right.rules_.pattern || left.rules_.wrap != right.rules_.wrap ||
        left.rules_.colours != right.rules_.colours || left.weights().size() != right.weights().size() ||
        left.weight_scale() != right.weight_scale() || left.has_goal_picture() != right.has_goal_picture() ||
        (!left.has_goal_picture() && left.rules_.goal != right.rules_.goal)) {
        return false;
    }
    const auto same_goal = [&](int row, int column) {
        return left.goal_colour(row, column) == right.goal_colour(row, column);
    };
    const auto same_move = [&](int row, int column) {
        if (left.can_tap(row, column) != right.can_tap(row, column)) return false;
        const std::size_t index = static_cast<std::size_t>(row) * left.move_columns() + column;
        return left.weights().empty() || !left.can_tap(row, column) || left.weights()[index] == right.weights()[index];
    };
    return left.extras_ == right.extras_ || (same_everywhere(left.rows(), left.columns(), same_goal) &&
                                             same_everywhere(left.move_rows(), left.move_columns(), same_move));
}

}  // namespace fewest::taps

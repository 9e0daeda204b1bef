#include <cmath>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fewest/removals_board.hpp>

#include "removals/betza.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

std::size_t checked_area(int rows, int columns) {
    if (rows < 1 || columns < 1 || rows > longest_side || columns > longest_side) {
        throw std::invalid_argument("found a board of " + std::to_string(rows) + 'x' + std::to_string(columns) +
                                    ", expected sides from 1 to 4,096");
    }
    return static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns);
}

std::size_t checked_index(const Board& board, int row, int column) {
    if (row < 0 || column < 0 || row >= board.rows() || column >= board.columns()) {
        throw std::out_of_range("row " + std::to_string(row) + ", column " + std::to_string(column) +
                                " is off the board");
    }
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(board.columns()) + static_cast<std::size_t>(column);
}

std::string place_name(const Board& board, int square) {
    return " in row " + std::to_string(square / board.columns() + 1) + ", column " +
           std::to_string(square % board.columns() + 1);
}

void require_squares(const Board& board) {
    if (board.graph() != nullptr) throw std::invalid_argument("found a graph, expected a chess board to change");
}

}  // namespace

void require_valid(const Rules& rules) {
    if (rules.radius && (std::isnan(*rules.radius) || *rules.radius < 1 || *rules.radius > largest_radius)) {
        throw std::invalid_argument("found a radius out of range, expected a number from 1 to 10");
    }
}

bool is_known(const Board& board, char symbol) {
    return std::string_view("KQRBNPp#").find(symbol) != std::string_view::npos || board.definitions().contains(symbol);
}

Board::Board() : Board(1, 1) {}

Board::Board(int rows, int columns, Rules rules)
    : rows_(rows), columns_(columns), rules_(rules), squares_(checked_area(rows, columns), Square::empty) {
    require_valid(rules);
}

Board::Board(Graph graph)
    : rows_(1), columns_(graph.vertices()), squares_(graph.vertices(), Square::king), graph_(std::move(graph)) {}

Board::Board(Board&& other) noexcept : rows_(0), columns_(0) { *this = std::move(other); }

Board& Board::operator=(Board&& other) noexcept {
    rows_ = std::exchange(other.rows_, 0);
    columns_ = std::exchange(other.columns_, 0);
    rules_ = other.rules_;
    squares_ = std::exchange(other.squares_, {});
    weights_ = std::exchange(other.weights_, {});
    definitions_ = std::exchange(other.definitions_, nullptr);
    weight_scale_ = std::exchange(other.weight_scale_, {});
    graph_ = std::exchange(other.graph_, std::nullopt);
    locked_ = std::exchange(other.locked_, nullptr);
    return *this;
}

Square Board::at(int row, int column) const { return squares_.at(checked_index(*this, row, column)); }

void Board::set(int row, int column, Square square) {
    require_squares(*this);
    if (square != Square::empty && !is_known(*this, static_cast<char>(square))) {
        throw std::invalid_argument("found an unknown kind of square, expected . K Q R B N P p # or a defined letter");
    }
    squares_.at(checked_index(*this, row, column)) = square;
    if (!locked_ || is_piece(square) || !locked_->at(row, column)) return;
    Grid others = *locked_;
    others.set(row, column, false);
    set_locked(std::move(others));
}

void Board::define(char letter, const std::string& moves) {
    require_squares(*this);
    if (letter < 'A' || letter > 'Z' || letter == 'E') {
        throw std::invalid_argument("found a piece that cannot be defined, expected a capital other than E");
    }
    steps_of_betza(moves);
    auto extended = definitions();
    extended[letter] = moves;
    definitions_ = std::make_shared<const std::map<char, std::string>>(std::move(extended));
}

const std::map<char, std::string>& Board::definitions() const noexcept {
    static const std::map<char, std::string> none;
    return definitions_ ? *definitions_ : none;
}

void Board::set_weights(std::vector<std::int32_t> weights, WeightScale scale) {
    if (!weights.empty() && weights.size() != squares_.size()) {
        throw std::invalid_argument("found " + std::to_string(weights.size()) + " weights, expected one for each of " +
                                    std::to_string(rows_) + 'x' + std::to_string(columns_) + " squares");
    }
    for (int square = 0; square < std::ssize(weights); ++square) {
        if (weights[square] >= 0 && weights[square] <= most_weight) continue;
        throw std::invalid_argument("found the weight " + std::to_string(weights[square]) + place_name(*this, square) +
                                    ", expected one from 0 to 1,000,000,000");
    }
    weight_scale_ = weights.empty() ? WeightScale() : scale;
    weights_ = std::move(weights);
}

void Board::set_locked(Grid locked) {
    if (!locked.empty() && (locked.rows() != rows_ || locked.columns() != columns_)) {
        throw std::invalid_argument("found locks for " + std::to_string(locked.rows()) + 'x' +
                                    std::to_string(locked.columns()) + " squares, expected " + std::to_string(rows_) +
                                    'x' + std::to_string(columns_));
    }
    for_each_mark(locked, [&](int square) {
        if (is_piece(squares_[square])) return;
        throw std::invalid_argument("found a lock" + place_name(*this, square) + ", expected a piece there");
    });
    locked_ = locked.count() == 0 ? nullptr : std::make_shared<const Grid>(std::move(locked));
}

const Grid& Board::locked() const noexcept {
    static const Grid none;
    return locked_ ? *locked_ : none;
}

bool operator==(const Board& left, const Board& right) noexcept {
    return left.rows_ == right.rows_ && left.rules_ == right.rules_ && left.squares_ == right.squares_ &&
           left.weights_ == right.weights_ && left.definitions() == right.definitions() &&
           left.weight_scale_ == right.weight_scale_ && left.graph_ == right.graph_ && left.locked() == right.locked();
}

}  // namespace fewest::removals

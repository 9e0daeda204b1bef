#include <stdexcept>
#include <string>
#include <string_view>

#include <fewest/removals.hpp>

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

}  // namespace

Board::Board() : Board(1, 1) {}

Board::Board(int rows, int columns, Rules rules)
    : rows_(rows), columns_(columns), rules_(rules), squares_(checked_area(rows, columns), Square::empty) {}

Square Board::at(int row, int column) const { return squares_.at(checked_index(*this, row, column)); }

void Board::set(int row, int column, Square square) {
    if (std::string_view(".KQRBNPp#").find(static_cast<char>(square)) == std::string_view::npos) {
        throw std::invalid_argument("found an unknown kind of square, expected one of . K Q R B N P p #");
    }
    squares_.at(checked_index(*this, row, column)) = square;
}

}  // namespace fewest::removals

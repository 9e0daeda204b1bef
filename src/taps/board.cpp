// Boards built tile by tile, and the limits on their size.
#include <stdexcept>
#include <utility>

#include <fewest/taps.hpp>

#include "taps/board_access.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

struct SizeLimit {
    std::int64_t side;
    std::int64_t tiles;
    const char* applies_to;
};

// Other rules are solved by elimination, whose dense part grows with the reach of the pattern.
SizeLimit size_limit(const Rules& rules, bool has_holes) {
    if (BoardAccess::is_plus(rules.pattern) && !rules.wrap && !has_holes) {
        return {longest_side, std::int64_t{longest_side} * longest_side, ""};
    }
    const BoardAccess::Shape& shape = BoardAccess::shape(rules.pattern);
    if (shape.kind == BoardAccess::Shape::Kind::matrix || shape.reach > 2) {
        return {4096, most_matrix_tiles, " (such as 128x128) for a matrix or a pattern larger than 5x5"};
    }
    return {4096, 256 * 256, " (such as 256x256) with holes, wrapping or a pattern other than plus"};
}

// The number of tiles that the pattern was written for, or 0 if it suits any board.
std::int64_t tiles_of_matrix(const Rules& rules) {
    return BoardAccess::is_plus(rules.pattern) ? 0 : BoardAccess::shape(rules.pattern).matrix.rows();
}

bool within(std::int64_t rows, std::int64_t columns, const SizeLimit& limit) {
    return rows >= 1 && columns >= 1 && rows <= limit.side && columns <= limit.side && rows * columns <= limit.tiles;
}

std::string size_text(std::int64_t rows, std::int64_t columns) {
    return std::to_string(rows) + 'x' + std::to_string(columns);
}

}  // namespace

bool size_fits(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes) noexcept {
    const std::int64_t tiles = tiles_of_matrix(rules);
    return within(rows, columns, size_limit(rules, has_holes)) && (tiles == 0 || tiles == rows * columns);
}

std::string size_message(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes) {
    const std::string found = "found a board of " + size_text(rows, columns) + " tiles, expected ";
    const SizeLimit limit = size_limit(rules, has_holes);
    if (rows < 1 || columns < 1) return found + "at least 1 row and 1 column";
    if (within(rows, columns, limit)) {
        return found + "the " + std::to_string(tiles_of_matrix(rules)) + " tiles of the pattern's matrix";
    }
    const std::string side = found + "at most " + std::to_string(limit.side) + " a side";
    return limit.side == longest_side ? side
                                      : side + " and " + std::to_string(limit.tiles) + " in all" + limit.applies_to;
}

void require_size(int rows, int columns, const Rules& rules, bool has_holes) {
    if (!size_fits(rows, columns, rules, has_holes)) {
        throw std::invalid_argument(size_message(rows, columns, rules, has_holes));
    }
}

Board::Board() : black_(1, 1) {}

Board::Board(int rows, int columns, Rules rules) : rules_(std::move(rules)) {
    require_size(rows, columns, rules_, false);
    black_ = Grid(rows, columns);
}

Board::Board(Grid black, Rules rules) : black_(std::move(black)), rules_(std::move(rules)) {
    require_size(rows(), columns(), rules_, false);
}

Tile Board::at(int row, int column) const {
    if (black_.at(row, column)) return Tile::black;
    return hole_count_ > 0 && holes_.at(row, column) ? Tile::hole : Tile::white;
}

void Board::set(int row, int column, Tile tile) {
    const bool was_hole = at(row, column) == Tile::hole;
    if (tile == Tile::hole && !was_hole) {
        require_size(rows(), columns(), rules_, true);
        if (hole_count_ == 0) holes_ = Grid(rows(), columns());
        holes_.set(row, column);
        ++hole_count_;
    } else if (tile != Tile::hole && was_hole) {
        holes_.set(row, column, false);
        if (--hole_count_ == 0) holes_ = Grid();
    }
    black_.set(row, column, tile == Tile::black);
}

void Board::tap(int row, int column) {
    if (at(row, column) == Tile::hole) return;
    std::vector<Position> flipped;
    list_flipped(*this, {row, column}, flipped);
    for (const Position tile : flipped) black_.set(tile.row, tile.column, !black_.at(tile.row, tile.column));
}

void Board::set_goal(Grid picture) {
    if (picture.rows() != rows() || picture.columns() != columns()) {
        throw std::invalid_argument("found a goal of " + size_text(picture.rows(), picture.columns()) +
                                    " tiles, expected the board's " + size_text(rows(), columns()));
    }
    goal_picture_ = std::make_shared<const Grid>(std::move(picture));
}

}  // namespace fewest::taps

#include <algorithm>
#include <bit>
#include <stdexcept>
#include <utility>

#include <fewest/grid.hpp>

#include "core/grid_access.hpp"

namespace fewest {
namespace {

void require_index(int index, int size, const char* what) {
    if (index < 0 || index >= size) {
        throw std::out_of_range(std::string(what) + ' ' + std::to_string(index) + " is off a board with " +
                                std::to_string(size) + ' ' + what + 's');
    }
}

}  // namespace

Grid::Grid(int rows, int columns) : rows_(rows), columns_(columns) {
    if (rows < 0 || columns < 0) throw std::invalid_argument("a grid cannot have a negative side");
    const std::uint64_t size = static_cast<std::uint64_t>(rows) * stride();
    if (size > large_.max_size()) throw std::length_error("the grid is too large for this machine");
    if (size > words_in_place) large_.resize(static_cast<std::size_t>(size));
}

Grid::Grid(Grid&& other) noexcept
    : rows_(std::exchange(other.rows_, 0)),
      columns_(std::exchange(other.columns_, 0)),
      small_(other.small_),
      large_(std::exchange(other.large_, {})) {}

Grid& Grid::operator=(Grid&& other) noexcept {
    rows_ = std::exchange(other.rows_, 0);
    columns_ = std::exchange(other.columns_, 0);
    small_ = other.small_;
    large_ = std::exchange(other.large_, {});
    return *this;
}

bool Grid::at(int row, int column) const {
    require_index(column, columns_, "column");
    return ((row_bits(row)[static_cast<std::size_t>(column) / 64] >> (column % 64)) & 1U) != 0;
}

void Grid::set(int row, int column, bool marked) {
    require_index(row, rows_, "row");
    require_index(column, columns_, "column");
    std::uint64_t& word = GridAccess::row(*this, row)[column / 64];
    const std::uint64_t bit = std::uint64_t{1} << (column % 64);
    word = marked ? word | bit : word & ~bit;
}

std::int64_t Grid::count() const noexcept {
    std::int64_t marked = 0;
    for (const std::uint64_t word : GridAccess::words(*this)) marked += std::popcount(word);
    return marked;
}

std::string Grid::row_text(int row) const {
    const auto bits = row_bits(row);
    std::string text(static_cast<std::size_t>(columns_), '.');
    for (std::size_t column = 0; column < text.size(); ++column) {
        text[column] = ((bits[column / 64] >> (column % 64)) & 1U) != 0 ? 'X' : '.';
    }
    return text;
}

std::span<const std::uint64_t> Grid::row_bits(int row) const {
    require_index(row, rows_, "row");
    return {GridAccess::row(*this, row), stride()};
}

bool operator==(const Grid& left, const Grid& right) noexcept {
    if (left.rows_ != right.rows_ || left.columns_ != right.columns_) return false;
    const auto words = GridAccess::words(left);
    return std::equal(words.begin(), words.end(), GridAccess::words(right).begin());
}

}  // namespace fewest

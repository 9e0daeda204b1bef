// A set of squares on a rectangular board.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace fewest {

/// One bit a square. Rows and columns count from 0 at the top left.
class Grid {
public:
    /// A grid with no squares.
    Grid() = default;
    /// A grid with nothing marked. Throws std::invalid_argument if a side is negative.
    Grid(int rows, int columns);
    Grid(const Grid&) = default;
    Grid& operator=(const Grid&) = default;
    /// Moving leaves a grid with no squares behind.
    Grid(Grid&& other) noexcept;
    Grid& operator=(Grid&& other) noexcept;
    ~Grid() = default;

    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    /// Whether there are no squares at all, as in the witness of a solvable board.
    [[nodiscard]] bool empty() const noexcept { return rows_ == 0 || columns_ == 0; }

    /// Both throw std::out_of_range for a square off the grid.
    [[nodiscard]] bool at(int row, int column) const;
    void set(int row, int column, bool marked = true);

    /// The number of marked squares, in time proportional to the area over 64.
    [[nodiscard]] std::int64_t count() const noexcept;
    /// A row with `X` for marked squares and `.` for the others. Throws std::out_of_range.
    [[nodiscard]] std::string row_text(int row) const;
    /// A row in bulk: column c is bit c % 64 of word c / 64, and spare bits are 0. Throws std::out_of_range.
    [[nodiscard]] std::span<const std::uint64_t> row_bits(int row) const;

    friend bool operator==(const Grid& left, const Grid& right) noexcept;

private:
    friend struct GridAccess;

    // Contest boards fit in place, so solving them allocates nothing.
    static constexpr std::size_t words_in_place = 16;

    [[nodiscard]] std::size_t stride() const noexcept { return (static_cast<std::size_t>(columns_) + 63) / 64; }
    [[nodiscard]] const std::uint64_t* words() const noexcept { return large_.empty() ? small_.data() : large_.data(); }
    [[nodiscard]] std::uint64_t* words() noexcept { return large_.empty() ? small_.data() : large_.data(); }

    int rows_ = 0;
    int columns_ = 0;
    std::array<std::uint64_t, words_in_place> small_{};
    std::vector<std::uint64_t> large_;
};

}  // namespace fewest

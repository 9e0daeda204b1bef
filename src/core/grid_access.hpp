// The library's unchecked, word-at-a-time view of a Grid.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <fewest/grid.hpp>

namespace fewest {

/// Rows follow one another, `stride` words each. Writers must leave the spare bits of a row at 0.
struct GridAccess {
    static std::size_t stride(const Grid& grid) noexcept { return grid.stride(); }

    static std::span<std::uint64_t> words(Grid& grid) noexcept {
        return {grid.words(), grid.stride() * static_cast<std::size_t>(grid.rows_)};
    }
    static std::span<const std::uint64_t> words(const Grid& grid) noexcept {
        return {grid.words(), grid.stride() * static_cast<std::size_t>(grid.rows_)};
    }

    static std::uint64_t* row(Grid& grid, int row) noexcept {
        return grid.words() + grid.stride() * static_cast<std::size_t>(row);
    }
    static const std::uint64_t* row(const Grid& grid, int row) noexcept {
        return grid.words() + grid.stride() * static_cast<std::size_t>(row);
    }

    /// Takes over exactly rows * stride words, so that a reader can grow them as the rows arrive.
    static Grid adopt(int rows, int columns, std::vector<std::uint64_t>&& words) noexcept {
        Grid grid;
        grid.rows_ = rows;
        grid.columns_ = columns;
        grid.large_ = std::move(words);
        return grid;
    }
};

}  // namespace fewest

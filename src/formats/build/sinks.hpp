// Where the cells of a board go as its rows arrive. A sink knows values, and no symbols.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include <fewest/grid.hpp>

#include "formats/build/alphabet.hpp"
#include "formats/build/growth.hpp"

namespace fewest::formats {

/// Where a row goes in its board.
struct RowPlace {
    std::size_t row = 0;
    std::size_t columns = 0;
    /// The most rows that the board can come to.
    std::uint64_t most_rows = 0;
};

/// A bit a cell, for tiles of two colours.
class BitSink {
public:
    void clear() noexcept;
    /// The values are 0, 1, `hole_value` and `other_case_value`.
    void put(const RowPlace& place, const std::uint8_t* values);
    /// For a row of two ASCII symbols, `step` bytes apart, with padding after it. False if it has others.
    bool put_plain(const RowPlace& place, std::string_view text, std::size_t step, char lit, char white);
    /// The words of a new white row, for forms that are bits already.
    std::span<std::uint64_t> white_row(const RowPlace& place) { return row_in(black_, place); }

    [[nodiscard]] bool has_holes() const noexcept { return !holes_.empty(); }
    [[nodiscard]] bool has_other_case() const noexcept { return !other_case_.empty(); }
    void blacken_other_case() noexcept;

    Grid take_black(int rows, int columns) { return take(black_, rows, columns); }
    /// A grid with no squares if there are none.
    Grid take_holes(int rows, int columns) { return has_holes() ? take(holes_, rows, columns) : Grid(); }

private:
    using Plane = std::vector<std::uint64_t>;
    static std::span<std::uint64_t> row_in(Plane& plane, const RowPlace& place);
    static Grid take(Plane& plane, int rows, int columns);

    Plane black_;
    /// Both stay empty until a tile needs them.
    Plane holes_;
    Plane other_case_;
    std::vector<char> gathered_;
};

/// A byte a cell, for pieces and for tiles of more colours.
template <class Byte>
struct ByteSink {
    /// Past the rows so far it may hold cells of an earlier board.
    std::vector<Byte> cells;

    Byte* row(const RowPlace& place) {
        const std::size_t end = (place.row + 1) * place.columns;
        if (cells.size() < end) grow(cells, end, place.most_rows * place.columns);
        return cells.data() + end - place.columns;
    }

    void put(const RowPlace& place, const std::uint8_t* values) {
        std::transform(values, values + place.columns, row(place), [](std::uint8_t value) { return Byte(value); });
    }

    /// For a row of bytes, `step` apart. False if one has no value.
    bool put_plain(const RowPlace& place, std::string_view text, std::size_t step, const ByteValues& values) {
        Byte* const first = row(place);
        const std::size_t columns = place.columns;
        if (step == 1 && put_mask(first, text, values)) return true;
        unsigned seen = 0;
        for (std::size_t column = 0; column < columns; ++column) {
            const std::uint8_t value = values[static_cast<unsigned char>(text[column * step])];
            first[column] = Byte(value);
            seen |= value;
        }
        return (seen & no_value) == 0;
    }

private:
    // The largest boards are masks of 0 and 1. They need no table, so this loop is vectorised.
    static bool put_mask(Byte* first, std::string_view text, const ByteValues& values) {
        const std::uint8_t zero = values['0'];
        const std::uint8_t one = values['1'];
        if ((text.front() | 1) != '1' || ((zero | one) & no_value) != 0) return false;
        std::uint8_t strays = 0;
        for (const char byte : text) {
            *first++ = Byte(byte == '1' ? one : zero);
            strays |= static_cast<std::uint8_t>((byte | 1) ^ '1');
        }
        return strays == 0;
    }
};

}  // namespace fewest::formats

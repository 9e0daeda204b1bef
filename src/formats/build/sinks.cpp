#include "formats/build/sinks.hpp"

#include <utility>

#include "core/grid_access.hpp"
#include "formats/build/pack_rows.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

void BitSink::clear() noexcept {
    black_.clear();
    holes_.clear();
    other_case_.clear();
}

std::span<std::uint64_t> BitSink::row_in(Plane& plane, const RowPlace& place) {
    const std::size_t stride = (place.columns + 63) / 64;
    grow(plane, (place.row + 1) * stride, place.most_rows * stride);
    return {plane.data() + place.row * stride, stride};
}

void BitSink::put(const RowPlace& place, const std::uint8_t* values) {
    const std::span<std::uint64_t> black = row_in(black_, place);
    std::fill(black.begin(), black.end(), 0);
    for (std::size_t column = 0; column < place.columns; ++column) {
        const std::uint8_t value = values[column];
        const auto row = value <= 1 ? black : row_in(value == hole_value ? holes_ : other_case_, place);
        row[column / 64] |= std::uint64_t{value != 0} << (column % 64);
    }
}

bool BitSink::put_plain(const RowPlace& place, std::string_view text, std::size_t step, char lit, char white) {
    const std::size_t width = place.columns;
    if (step > 1) {
        gathered_.resize(width + TextInput::padding);
        char* const gathered = gathered_.data();
        for (std::size_t column = 0; column < width; ++column) gathered[column] = text[2 * column];
        text = {gathered, width};
    }
    return pack_rows({text, 1, width, 0}, lit, white, row_in(black_, place).data());
}

void BitSink::blacken_other_case() noexcept {
    for (std::size_t word = 0; word < other_case_.size(); ++word) black_[word] |= other_case_[word];
}

Grid BitSink::take(Plane& plane, int rows, int columns) {
    // A small plane is copied, so that its memory serves the next board.
    constexpr std::size_t most_words_copied = 1024;
    plane.resize(static_cast<std::size_t>(rows) * ((static_cast<std::size_t>(columns) + 63) / 64));
    if (plane.size() > most_words_copied) return GridAccess::adopt(rows, columns, std::exchange(plane, {}));
    Grid grid(rows, columns);
    std::copy(plane.begin(), plane.end(), GridAccess::words(grid).begin());
    return grid;
}

}  // namespace fewest::formats

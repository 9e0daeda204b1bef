#include "formats/forms/cells_reader.hpp"

#include <string>

#include "formats/build/weights.hpp"

namespace fewest::formats {

void read_cells(Size size, std::span<const std::uint8_t> values, BoardBuilder& builder) {
    constexpr std::uint8_t missing = 255;
    builder.start(Header{size.rows, size.columns, {}});
    const auto width = static_cast<std::size_t>(size.columns);
    if (values.size() != static_cast<std::uint64_t>(size.rows) * width)
        fail({}, "found cells that do not fill their size");
    std::string digits(width + TextInput::padding, '\0');
    Cells cells;
    for (int row = 0; row < size.rows; ++row) {
        const std::uint8_t* const first = &values[row * width];
        char* const digit = digits.data();
        for (std::size_t column = 0; column < width; ++column) {
            digit[column] = static_cast<char>(first[column] > 9 ? 0xFF : '0' + first[column]);
        }
        if (builder.add_plain_row({digit, width})) continue;
        cells.assign(width, {builder.puzzle() == Puzzle::taps ? hole_cell : U'#', {}});
        for (int column = 0; column < size.columns; ++column) {
            if (first[column] == missing) continue;
            if (first[column] > 9) {
                fail({}, "found " + std::to_string(first[column]) + " in " + square_name(row, column) +
                             ", expected a digit");
            }
            cells[column].symbol = static_cast<char32_t>(digit[column]);
        }
        if (const std::optional<Refusal> refusal = builder.add_row(cells)) {
            fail({}, refusal->message + " (in " + square_name(row, static_cast<int>(refusal->cell)) + ')');
        }
    }
}

}  // namespace fewest::formats

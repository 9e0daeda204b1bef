#include "formats/build/board_builder.hpp"

#include <algorithm>
#include <utility>

#include "formats/build/rules.hpp"

namespace fewest::formats {

BoardBuilder::BoardBuilder(Puzzle puzzle, std::u32string declared, std::optional<Size> wanted_size)
    : puzzle_(puzzle), wanted_size_(wanted_size), splitter_(std::move(declared)) {
    if (wanted_size && std::min(wanted_size->rows, wanted_size->columns) < 1) {
        throw std::invalid_argument("found a size with a side below 1, expected at least 1 row and 1 column");
    }
}

void BoardBuilder::start(Position position) {
    header_ = {0, 0, position};
    rows_ = 0;
    columns_ = 0;
    alphabet_->begin_board();
    clear();
}

void BoardBuilder::start(const Header& header) {
    start(header.position);
    if (!allows(header.rows, header.columns)) fail(header.position, size_refusal(header.rows, header.columns));
    header_ = header;
    columns_ = header.columns;
}

std::optional<Refusal> BoardBuilder::add_row(std::span<const Cell> cells) {
    const auto width = static_cast<std::int64_t>(cells.size());
    if (width == 0) return Refusal{0, "found a row without cells, expected at least one"};
    if (columns_ != 0 && width != columns_) return wrong_width(cells);
    if (!allows(rows_ + 1, width)) {
        // The rest of the board has not been read, so its true size is not known.
        return Refusal{0, size_refusal(rows_ + 1, width) + " (counting up to here)"};
    }
    columns_ = width;
    values_.resize(cells.size());
    if (std::optional<Refusal> refusal = alphabet_->translate(cells, values_.data())) return refusal;
    put(cells, values_.data());
    // A hole lowers the limit.
    if (const std::int64_t height = std::max(header_.rows, rows_ + 1); !allows(height, width)) {
        const auto hole = std::find(values_.begin(), values_.end(), hole_value);
        return Refusal{static_cast<std::size_t>(hole - values_.begin()), size_refusal(height, width)};
    }
    ++rows_;
    return std::nullopt;
}

std::optional<Refusal> BoardBuilder::add_flat_board(std::span<const Cell> cells) {
    const Size size = wanted_size_.value_or(Size{});
    const auto width = static_cast<std::size_t>(size.columns);
    if (std::ssize(cells) != std::int64_t{size.rows} * size.columns) {
        return Refusal{0, fmt::format("found a flat board of {}, expected the {}x{} given by --size",
                                      counted(std::ssize(cells), "cell"), size.rows, size.columns)};
    }
    for (std::size_t first = 0; first < cells.size(); first += width) {
        if (auto refusal = add_row(cells.subspan(first, width)))
            return Refusal{first + refusal->cell, refusal->message};
    }
    return std::nullopt;
}

void BoardBuilder::require_wanted_size() const {
    if (!wanted_size_ || (rows_ == wanted_size_->rows && columns_ == wanted_size_->columns)) return;
    fail(position(), "found a board of {}x{}, expected the {}x{} given by --size", rows_, columns_, wanted_size_->rows,
         wanted_size_->columns);
}

void BoardBuilder::add_row(std::span<const Cell> cells, const Line& line, std::string_view row_text) {
    if (const auto refusal = add_row(cells)) fail(refusal->position_in(line, cells, row_text), refusal->message);
}

void BoardBuilder::add_values(Size size, std::span<const std::uint8_t> values) {
    constexpr std::uint8_t missing = 255;
    start(Header{size.rows, size.columns, {}});
    const auto width = static_cast<std::size_t>(size.columns);
    if (values.size() != static_cast<std::uint64_t>(size.rows) * width)
        fail({}, "found cells that do not fill their size");
    std::string digits(width + TextInput::padding, '\0');
    Cells cells(width);
    for (int row = 0; row < size.rows; ++row) {
        const std::uint8_t* const first = &values[row * width];
        char* const digit = digits.data();
        for (std::size_t column = 0; column < width; ++column) {
            digit[column] = static_cast<char>(first[column] > 9 ? 0xFF : '0' + first[column]);
        }
        if (add_plain_row({digit, width})) continue;
        for (int column = 0; column < size.columns; ++column) {
            const std::uint8_t value = first[column];
            if (value > 9 && value != missing)
                fail({}, "found {} in {}, expected a digit", value, square_name(row, column));
            cells[column].symbol = value != missing ? U'0' + value : puzzle_ == Puzzle::taps ? hole_cell : U'#';
        }
        if (const std::optional<Refusal> refusal = add_row(cells)) {
            fail({}, "{} (in {})", refusal->message, square_name(row, static_cast<int>(refusal->cell)));
        }
    }
}

bool BoardBuilder::add_plain_row(std::string_view text) {
    const auto width = static_cast<std::size_t>(columns_);
    if (width == 0 || (text.size() != width && text.size() != 2 * width - 1)) return false;
    if (header_.rows == 0 && !allows(rows_ + 1, columns_)) return false;
    const std::size_t step = text.size() == width ? 1 : 2;
    if (step == 2) {
        const char separator = text[1];
        if (separator != ' ' && separator != ',' && separator != ';' && separator != '\t') return false;
        int others = splitter_.declared(separator) ? 1 : 0;
        for (std::size_t index = 3; index < text.size(); index += 2) others |= text[index] ^ separator;
        if (others != 0) return false;
    }
    if (!put_plain(text, step)) return false;
    ++rows_;
    return true;
}

Refusal BoardBuilder::wrong_width(std::span<const Cell> cells) const {
    // A stray character or a missing separator is the likelier cause, and the more useful one to hear of.
    const auto stray = std::find_if(cells.begin(), cells.end(),
                                    [this](const Cell& cell) { return meaning(cell.symbol) == Meaning::unknown; });
    if (stray != cells.end() && !is_row(symbols_of(cells))) {
        return {static_cast<std::size_t>(stray - cells.begin()), alphabet_->unknown_symbol(*stray)};
    }
    const std::string found = cells.size() >= most_cells ? "over " + counted(most_cells - 1, "cell")
                                                         : counted(static_cast<std::int64_t>(cells.size()), "cell");
    const std::string source = header_.rows == 0 ? " as in the first row" : ", the width " + header_.source();
    return {std::min(cells.size(), static_cast<std::size_t>(columns_)),
            fmt::format("found a row of {}, expected {}{}{}", found, columns_, source, header_.reminder)};
}

}  // namespace fewest::formats

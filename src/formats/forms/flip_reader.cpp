#include "formats/forms/flip_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "formats/text/scanner.hpp"

namespace fewest::formats {
namespace {

/// Of a hexadecimal digit, or -1.
int hex_value(char32_t code) {
    const std::size_t place = std::u32string_view(U"0123456789ABCDEF").find(to_upper(code));
    return place == std::u32string_view::npos ? -1 : static_cast<int>(place);
}

class HexBits {
public:
    HexBits(Scanner& scanner, std::int64_t bits, const std::string& name)
        : scanner_(scanner), expected_("the " + counted((bits + 3) / 4, "hexadecimal digit") + " of the " + name) {}

    bool next() {
        if (left_ == 0) {
            digit_ = hex_value(scanner_.peek());
            if (digit_ < 0) scanner_.fail_expecting("more of " + expected_);
            last_digit_ = scanner_.position();
            scanner_.take();
            left_ = 4;
        }
        return ((digit_ >> --left_) & 1) != 0;
    }

    void finish() {
        if (hex_value(scanner_.peek()) >= 0) scanner_.fail_expecting("no more than " + expected_);
        if ((digit_ & ((1 << left_) - 1)) != 0) {
            fail(last_digit_, "found bits past the last tile, expected zeros to fill the last of " + expected_);
        }
    }

private:
    Scanner& scanner_;
    std::string expected_;
    Position last_digit_;
    int digit_ = 0;
    int left_ = 0;
};

taps::Pattern read_flip_matrix(Scanner& scanner, int tiles) {
    taps::Buttons turned;
    HexBits bits(scanner, std::int64_t{tiles} * tiles, "matrix");
    for (int tapped = 0; tapped < tiles; ++tapped) {
        turned.emplace_back();
        for (int tile = 0; tile < tiles; ++tile) {
            if (bits.next()) turned.back().push_back(tile);
        }
    }
    bits.finish();
    return taps::Pattern::of_tiles(std::move(turned));
}

}  // namespace

bool starts_flip_id(std::string_view text) {
    if (take_number(text) < 0) return false;
    if (!text.starts_with('x') && !text.starts_with('X')) {
        // One side is a square. A row label such as "1:" has no matrix after it.
        if (text.starts_with('c') || text.starts_with('r')) text.remove_prefix(1);
        const std::size_t end = std::min(text.find_first_not_of("0123456789abcdefABCDEF", 1), text.size());
        return text.starts_with(':') && end > 4 && (end < text.size() ? text[end] == ',' : end > 200);
    }
    text.remove_prefix(1);
    if (take_number(text) < 0) return false;
    if (text.starts_with('c') || text.starts_with('r')) text.remove_prefix(1);
    if (text.size() < 2) return false;
    return (text[0] == ':' && hex_value(text[1]) >= 0) || (text[0] == '#' && is_digit(text[1]));
}

void read_flip_id(TextInput& input, TapsBuilder& builder) {
    Scanner scanner(input);
    scanner.skip_spaces();
    Header header;
    header.position = scanner.position();
    header.columns = scanner.take_number("the width");
    header.rows = scanner.take_if('x') || scanner.take_if('X') ? scanner.take_number("the height") : header.columns;
    if (is_ascii_letter(scanner.peek())) scanner.take();
    if (!scanner.take_if(':')) {
        fail(header.position,
             "found a random seed of Flip, expected its game ID, such as 3x3:d074191345d1644c17058,5d0");
    }
    if (header.rows < 1 || header.columns < 1 || header.rows > most_flip_tiles / header.columns) {
        fail(header.position, "found a game {} wide and {} high, expected from 1 to {} tiles", header.columns,
             header.rows, most_flip_tiles);
    }
    const auto tiles = static_cast<int>(header.rows * header.columns);
    builder.start_bits(header, "a game ID of Flip", read_flip_matrix(scanner, tiles));
    if (!scanner.take_if(',')) scanner.fail_expecting("a comma between the matrix and the grid");
    HexBits bits(scanner, tiles, "grid");
    while (builder.rows() < header.rows) {
        const std::span<std::uint64_t> row = builder.add_white_row();
        for (int column = 0; column < header.columns; ++column)
            row[column / 64] |= std::uint64_t{bits.next()} << (column % 64);
    }
    bits.finish();
    scanner.skip_spaces();
    if (!scanner.at_line_end()) scanner.fail_expecting("the end of the line after the game ID");
    scanner.take();
}

}  // namespace fewest::formats

#include "formats/forms/flip_reader.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/grid_access.hpp"
#include "formats/build/growth.hpp"
#include "formats/text/scanner.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {
namespace {

class HexBits {
public:
    HexBits(Scanner& scanner, std::int64_t bits, const std::string& name)
        : scanner_(scanner), expected_("the " + counted((bits + 3) / 4, "hexadecimal digit") + " of the " + name) {}

    void read_row(std::uint64_t* words, std::int64_t size) {
        for (std::int64_t index = 0; index < size; ++index) {
            if (left_ == 0) {
                digit_ = hex_value(scanner_.peek());
                if (digit_ < 0) scanner_.fail_expecting("more of " + expected_);
                last_digit_ = scanner_.position();
                scanner_.take();
                left_ = 4;
            }
            words[index / 64] |= static_cast<std::uint64_t>((digit_ >> --left_) & 1) << (index % 64);
        }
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

Grid read_flip_matrix(Scanner& scanner, std::int64_t tiles) {
    const auto stride = static_cast<std::size_t>(tiles + 63) / 64;
    std::vector<std::uint64_t> words;
    HexBits bits(scanner, tiles * tiles, "matrix");
    for (std::int64_t row = 0; row < tiles; ++row) {
        grow(words, words.size() + stride, static_cast<std::uint64_t>(tiles) * stride);
        bits.read_row(&words[words.size() - stride], tiles);
    }
    bits.finish();
    return GridAccess::adopt(static_cast<int>(tiles), static_cast<int>(tiles), std::move(words));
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
    if (header.rows < 1 || header.columns < 1 || header.rows > taps::most_matrix_tiles / header.columns) {
        fail(header.position, "found a game " + std::to_string(header.columns) + " wide and " +
                                  std::to_string(header.rows) + " high, expected from 1 to " +
                                  std::to_string(taps::most_matrix_tiles) + " tiles");
    }
    const std::int64_t tiles = header.rows * header.columns;
    builder.start_bits(header, "a game ID of Flip", taps::Pattern(read_flip_matrix(scanner, tiles)));
    if (!scanner.take_if(',')) scanner.fail_expecting("a comma between the matrix and the grid");
    HexBits bits(scanner, tiles, "grid");
    while (builder.rows() < header.rows) bits.read_row(builder.add_white_row().data(), header.columns);
    bits.finish();
    scanner.skip_spaces();
    if (!scanner.at_line_end()) scanner.fail_expecting("the end of the line after the game ID");
    scanner.take();
}

}  // namespace fewest::formats

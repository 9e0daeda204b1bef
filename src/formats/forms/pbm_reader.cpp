#include "formats/forms/pbm_reader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "formats/text/scanner.hpp"

namespace fewest::formats {
namespace {

void skip_pbm_spacing(Scanner& scanner) {
    for (;;) {
        if (scanner.peek() == '#') scanner.skip_to_line_end();
        if (!is_space(scanner.peek()) && scanner.peek() != '\n') return;
        scanner.take();
    }
}

// PBM has its first pixel in the highest bit of a byte, and a Grid in the lowest.
std::uint64_t with_bytes_mirrored(std::uint64_t word) {
    word = (word & 0xF0F0F0F0F0F0F0F0U) >> 4U | (word & 0x0F0F0F0F0F0F0F0FU) << 4U;
    word = (word & 0xCCCCCCCCCCCCCCCCU) >> 2U | (word & 0x3333333333333333U) << 2U;
    return (word & 0xAAAAAAAAAAAAAAAAU) >> 1U | (word & 0x5555555555555555U) << 1U;
}

void read_raw_rows(TextInput& input, TapsBuilder& builder, const Header& header, std::uint64_t inversion) {
    static_assert(std::endian::native == std::endian::little);
    const auto size = static_cast<std::size_t>(header.columns + 7) / 8;
    while (builder.rows() < header.rows) {
        const std::string_view bytes = input.bytes(size);
        if (bytes.size() < size) {
            fail(header.position, "found a picture that ends after {}, expected {}", counted(builder.rows(), "row"),
                 header.rows);
        }
        const std::span<std::uint64_t> row = builder.add_white_row();
        std::memcpy(row.data(), bytes.data(), size);
        for (std::uint64_t& word : row) word = with_bytes_mirrored(word) ^ inversion;
        row.back() &= ~std::uint64_t{0} >> (-header.columns & 63);
        input.skip(size);
    }
}

void read_plain_rows(Scanner& scanner, TapsBuilder& builder, const Header& header, std::uint64_t inversion) {
    const auto width = static_cast<std::size_t>(header.columns);
    while (builder.rows() < header.rows) {
        const std::span<std::uint64_t> row = builder.add_white_row();
        for (std::size_t column = 0; column < width;) {
            skip_pbm_spacing(scanner);
            const std::string_view bytes = scanner.at_hand();
            std::size_t used = 0;
            for (; used < bytes.size() && column < width; ++used) {
                if (bytes[used] == ' ') continue;
                if ((bytes[used] | 1) != '1') break;
                row[column / 64] |= ((static_cast<std::uint64_t>(bytes[used]) ^ inversion) & 1U) << (column % 64);
                ++column;
            }
            if (used == 0) {
                scanner.fail_expecting(fmt::format("a pixel, 0 or 1, for row {} of {}", builder.rows(), header.rows));
            }
            scanner.skip_plain(used);
        }
    }
}

}  // namespace

bool at_netpbm(TextInput& input, bool comment_counts) {
    const TextInput::Lookahead lookahead(input);
    Scanner scanner(input);
    while (is_space(scanner.peek()) && !lookahead.far()) scanner.take();
    if (!(scanner.take_if('P') || scanner.take_if('p')) || scanner.peek() < '1' || scanner.take() > '6') return false;
    bool spaced = false;
    for (; (is_space(scanner.peek()) || scanner.peek() == '\n') && !lookahead.far(); spaced = true) scanner.take();
    if (scanner.peek() == '#') return comment_counts;
    // In a list of FEN, "P1" may be followed by "1P".
    if (!spaced || !is_digit(scanner.peek())) return false;
    while (is_digit(scanner.peek()) && !lookahead.far()) scanner.take();
    return is_space(scanner.peek()) || scanner.at_line_end() || scanner.peek() == '#';
}

void skip_after_picture(TextInput& input) {
    const Line line = input.read_line().value_or(Line{});
    const std::string_view text = line.text.substr(std::min(line.text.find_first_not_of(" \t\x1A"), line.text.size()));
    if (text.empty() || text.front() == '#') return;
    if (!is_ascii_letter(text.front()) || !has_character(text, is_small_letter) || !has_character(text, is_space)) {
        fail({line.number, 1},
             "found more after the picture's last row, expected the end or another picture; check its size");
    }
    input.note(line.number, "skipped text after the picture's last row");
}

void read_pbm(TextInput& input, TapsBuilder& builder) {
    Scanner scanner(input);
    scanner.skip_spaces();
    const Position start = scanner.position();
    scanner.take();
    const char32_t kind = scanner.take();
    if (kind != '1' && kind != '4') {
        fail(start, "found a grey or colour picture (PGM or PPM), expected black and white: PBM (P1 or P4) or PNG");
    }
    const bool windows_line_ends = input.bytes(2).starts_with("\r\n");
    Header header;
    skip_pbm_spacing(scanner);
    header.position = scanner.position();
    header.columns = scanner.take_number("the width of the picture");
    skip_pbm_spacing(scanner);
    header.rows = scanner.take_number("the height of the picture");
    builder.start_bits(header, "a picture");

    const bool white_is_lit = builder.meaning('0') == Meaning::filled && builder.meaning('1') != Meaning::filled;
    const std::uint64_t inversion = white_is_lit ? ~std::uint64_t{0} : 0;
    if (kind == '1') {
        read_plain_rows(scanner, builder, header, inversion);
        while (is_space(scanner.peek())) scanner.take();
        if (is_digit(scanner.peek())) scanner.fail_expecting("the end of the picture after its last pixel");
        return;
    }

    // One byte of spacing ends the header, and any byte may follow it.
    if (scanner.peek() == '#') scanner.skip_to_line_end();
    if (scanner.peek() != '\n' && (scanner.peek() > ' ' || !is_space(scanner.peek())))
        scanner.fail_expecting("the end of the header");
    const bool two_bytes = windows_line_ends && input.bytes(2).starts_with("\r\n");
    input.skip(two_bytes ? 2 : 1, scanner.peek() == '\n' ? 1 : 0);
    read_raw_rows(input, builder, header, inversion);
}

}  // namespace fewest::formats

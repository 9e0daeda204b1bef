#include "formats/build/removals_builder.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/build/growth.hpp"
#include "formats/build/piece_symbols.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

// The one bit that no Square has, so that a whole row is checked with one test.
constexpr std::uint8_t no_square = 0x80;

}  // namespace

RemovalsBuilder::RemovalsBuilder(const removals::ReadOptions& options)
    : BoardBuilder(Puzzle::removals, {}), rules_(options.rules), piece_(options.piece) {
    if (piece_ && (!removals::is_piece(*piece_) || square_of(static_cast<unsigned char>(*piece_)) != piece_)) {
        throw std::invalid_argument("found " + describe(static_cast<unsigned char>(*piece_)) +
                                    " for --piece, expected one of K Q R B N P p");
    }
    square_of_byte_.fill(no_square);
    for (char32_t code = 0; code < 0x80; ++code) {
        if (const auto square = square_for(code)) square_of_byte_[code] = static_cast<std::uint8_t>(*square);
    }
}

std::optional<removals::Square> RemovalsBuilder::square_for(char32_t symbol) const noexcept {
    return piece_ && (is_chess_piece(symbol) || is_mask_symbol(symbol)) ? piece_ : square_of(symbol);
}

// A mask counts as a board even without --piece, so that it gets the message about that option.
Meaning RemovalsBuilder::meaning(char32_t symbol) const noexcept {
    if (is_mask_symbol(symbol)) return Meaning::filled;
    const std::optional<removals::Square> square = square_of(symbol);
    if (!square) return Meaning::unknown;
    if (*square == removals::Square::wall) return Meaning::missing;
    return *square == removals::Square::empty ? Meaning::empty : Meaning::filled;
}

bool RemovalsBuilder::is_row(std::span<const Cell> cells) const {
    bool has_pieces = false;
    bool has_mask = false;
    for (const Cell& cell : cells) {
        if (meaning(cell.symbol) == Meaning::unknown) return false;
        has_pieces = has_pieces || is_chess_piece(cell.symbol);
        has_mask = has_mask || is_mask_symbol(cell.symbol);
    }
    return !cells.empty() && !(has_pieces && has_mask);
}

std::string RemovalsBuilder::unknown_symbol(const Cell& cell) const {
    const std::string found = "found " + describe_cell(cell);
    if (cell.word()) return found + ", expected one symbol a square, with the same separator between all squares";
    if (!is_mask_symbol(cell.symbol))
        return found + ", expected a piece (K Q R B N P p), a wall (#), or E or '.' for empty";
    return found +
           ", expected a piece; name the piece of a mask with --piece, or use `fewest taps` for a board of tiles";
}

bool RemovalsBuilder::has_empty() const {
    const std::span squares(squares_.data(), area());
    return std::find(squares.begin(), squares.end(), removals::Square::empty) != squares.end();
}

bool RemovalsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    return rows >= 1 && columns >= 1 && rows <= removals::longest_side && columns <= removals::longest_side;
}

std::string RemovalsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return "found a board " + std::to_string(columns) + " wide and " + std::to_string(rows) +
           " high, expected sides from 1 to 4,096";
}

removals::Square* RemovalsBuilder::new_row() {
    const auto width = static_cast<std::size_t>(columns());
    const auto most_rows = static_cast<std::uint64_t>(promised_rows() > 0 ? promised_rows() : removals::longest_side);
    if (squares_.size() < area() + width) grow(squares_, area() + width, most_rows * width);
    return squares_.data() + area();
}

std::optional<Refusal> RemovalsBuilder::append(std::span<const Cell> cells) {
    removals::Square* const row = new_row();
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const char32_t symbol = cells[column].symbol;
        const bool in_table = symbol < 0x80 && square_of_byte_[symbol] != no_square;
        const auto square = in_table ? static_cast<removals::Square>(square_of_byte_[symbol]) : square_for(symbol);
        if (!square) return Refusal{column, unknown_symbol(cells[column])};
        row[column] = *square;
    }
    return std::nullopt;
}

bool RemovalsBuilder::append_plain(std::string_view text, std::size_t step) {
    removals::Square* const row = new_row();
    const auto width = static_cast<std::size_t>(columns());
    unsigned seen = 0;
    for (std::size_t column = 0; column < width; ++column) {
        const std::uint8_t square = square_of_byte_[static_cast<unsigned char>(text[column * step])];
        row[column] = static_cast<removals::Square>(square);
        seen |= square;
    }
    return (seen & no_square) == 0;
}

bool RemovalsBuilder::add_spaced_rows(std::string_view rows, std::size_t pitch) {
    const auto width = static_cast<std::size_t>(columns());
    const auto height = static_cast<std::size_t>(promised_rows());
    squares_.resize(width * height);
    removals::Square* square = squares_.data();
    unsigned seen = 0;
    unsigned misplaced = 0;
    for (std::size_t row = 0; row < height; ++row) {
        const char* const text = &rows[row * pitch];
        for (std::size_t column = 0; column < width; ++column) {
            const std::uint8_t value = square_of_byte_[static_cast<unsigned char>(text[2 * column])];
            *square++ = static_cast<removals::Square>(value);
            seen |= value;
        }
        for (std::size_t column = 1; column < width; ++column) misplaced |= text[2 * column - 1] ^ ' ';
        count_row();
    }
    return (seen & no_square) == 0 && misplaced == 0;
}

void RemovalsBuilder::move_to(removals::Board& board) {
    squares_.resize(area());
    removals::BoardAccess::exchange(board, static_cast<int>(rows()), static_cast<int>(columns()), rules_, squares_);
}

}  // namespace fewest::formats

#include "formats/build/piece_alphabet.hpp"

#include <stdexcept>

namespace fewest::formats {

PieceAlphabet::PieceAlphabet(std::optional<removals::Square> piece, const std::map<char, std::string>& fairies,
                             bool has_radius)
    : piece_(piece), mask_piece_(piece || !has_radius ? piece : removals::Square::king) {
    for (const auto& [letter, moves] : fairies) fairies_ += letter;
    if (piece) {
        const auto letter = static_cast<unsigned char>(*piece);
        const bool named = is_fairy(letter) ? letter < 'a' : is_chess_piece(letter) && square_of(letter) == piece;
        if (!named) {
            throw std::invalid_argument("found " + describe(letter) +
                                        " for --piece, expected one of K Q R B N P p, or a letter of --define");
        }
    }
    byte_values_.fill(no_value);
    for (char32_t code = 0; code < 0x80; ++code) byte_values_[code] = value_of(code);
}

// A small p is always a pawn.
bool PieceAlphabet::is_fairy(char32_t symbol) const noexcept {
    return is_ascii_letter(symbol) && symbol != 'p' &&
           fairies_.find(static_cast<char>(to_upper(symbol))) != std::string::npos;
}

std::uint8_t PieceAlphabet::value_of(char32_t symbol) const noexcept {
    std::optional<removals::Square> square = square_of(symbol);
    if (is_fairy(symbol)) square = static_cast<removals::Square>(to_upper(symbol));
    if (piece_ && is_piece_letter(symbol)) square = piece_;
    if (is_mask(symbol)) square = mask_piece_;
    return square ? static_cast<std::uint8_t>(*square) : no_value;
}

// A mask counts as a board even without --piece, so that it gets the message about that option.
Meaning PieceAlphabet::meaning(char32_t symbol) const noexcept {
    if (is_mask_symbol(symbol) || is_piece_letter(symbol)) return Meaning::filled;
    const std::optional<removals::Square> square = square_of(symbol);
    return !square ? Meaning::unknown : square == removals::Square::wall ? Meaning::missing : Meaning::empty;
}

bool PieceAlphabet::is_row(std::span<const Cell> cells) const {
    bool has_pieces = false;
    bool has_mask = false;
    for (const Cell& cell : cells) {
        if (meaning(cell.symbol) == Meaning::unknown) return false;
        has_pieces = has_pieces || is_piece_letter(cell.symbol);
        has_mask = has_mask || is_mask(cell.symbol);
    }
    return !cells.empty() && !(has_pieces && has_mask);
}

std::string PieceAlphabet::unknown_symbol(const Cell& cell) const {
    const std::string found = "found " + describe_cell(cell);
    if (cell.word()) return found + ", expected one symbol a square, with the same separator between all squares";
    if (is_mask(cell.symbol)) {
        return found +
               ", expected a piece; name the piece of a mask with --piece, or use `fewest taps` for a board of tiles";
    }
    std::string letters = "K Q R B N P p";
    for (const char letter : fairies_) letters += is_chess_piece(letter) ? "" : std::string{' ', letter};
    return found + ", expected a piece (" + letters + "), a wall (#), or E or '.' for empty" +
           (is_ascii_letter(cell.symbol) ? "; --define gives a letter its moves" : "");
}

std::optional<Refusal> PieceAlphabet::translate(std::span<const Cell> cells, std::uint8_t* values) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const char32_t symbol = cells[index].symbol;
        values[index] = symbol < 0x80 ? byte_values_[symbol] : value_of(symbol);
        if (values[index] == no_value) return Refusal{index, unknown_symbol(cells[index])};
    }
    return std::nullopt;
}

}  // namespace fewest::formats

#include "formats/build/piece_alphabet.hpp"

#include <stdexcept>

namespace fewest::formats {

PieceAlphabet::PieceAlphabet(const removals::ReadOptions& options)
    : piece_(options.piece),
      mask_piece_(piece_ || !options.stated.radius ? piece_ : removals::Square::king),
      occupied_(declared_symbols(options.occupied)) {
    for (const auto& [letter, moves] : options.stated.define) fairies_ += letter;
    const auto letter = static_cast<unsigned char>(piece_.value_or(removals::Square::king));
    if (piece_ && !(is_fairy(letter) ? letter < 'a' : is_chess_piece(letter) && square_of(letter) == piece_)) {
        throw std::invalid_argument(fmt::format(
            "found {} for --piece, expected one of K Q R B N P p, or a letter of --define", describe(letter)));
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
    if (!occupied_.empty() && (symbol != '#' || among(occupied_, symbol))) {
        square = among(occupied_, symbol) ? mask_piece_ : std::nullopt;
    }
    return square ? static_cast<std::uint8_t>(*square) : no_value;
}

// A mask counts as a board even without --piece, so that it gets the message about that option.
Meaning PieceAlphabet::meaning(char32_t symbol) const noexcept {
    if (among(occupied_, symbol)) return Meaning::filled;
    if (is_mask_symbol(symbol) || is_piece_letter(symbol)) return occupied_.empty() ? Meaning::filled : Meaning::empty;
    const std::optional<removals::Square> square = square_of(symbol);
    return !square ? Meaning::unknown : square == removals::Square::wall ? Meaning::missing : Meaning::empty;
}

bool PieceAlphabet::is_row(std::u32string_view symbols) const {
    // A board is of piece letters, or of one symbol of a mask, or has one symbol besides those of --occupied.
    char32_t kind = 0;
    for (const char32_t symbol : symbols) {
        const Meaning what = meaning(symbol);
        if (occupied_.empty() ? what == Meaning::unknown : !may_be_named(symbol)) return false;
        if (what == Meaning::missing || (what == Meaning::filled) != occupied_.empty()) continue;
        const char32_t own = occupied_.empty() && is_piece_letter(symbol) ? U'K' : to_upper(symbol);
        if (kind != 0 && kind != own) return false;
        kind = own;
    }
    return !symbols.empty();
}

std::string PieceAlphabet::unknown_symbol(const Cell& cell) const {
    const std::string found = "found " + describe_cell(cell);
    if (cell.word()) return found + ", expected one symbol a square, with the same separator between all squares";
    if (among(occupied_, cell.symbol)) return found + ", expected --piece or --radius with --occupied";
    if (!occupied_.empty()) return found + ", expected one symbol besides # and those of --occupied";
    if (is_mask(cell.symbol)) {
        return found +
               ", expected a piece; name the piece of a mask with --piece, and the symbols that hold one with "
               "--occupied, or use `fewest taps` for a board of tiles";
    }
    std::string letters = "K Q R B N P p";
    for (const char letter : fairies_) letters += is_chess_piece(letter) ? "" : std::string{' ', letter};
    return fmt::format("{}, expected a piece ({}), a wall (#), or E or '.' for empty{}", found, letters,
                       is_ascii_letter(cell.symbol) ? "; --define gives a letter its moves" : "");
}

std::optional<Refusal> PieceAlphabet::translate(std::span<const Cell> cells, std::uint8_t* values) {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const char32_t symbol = cells[index].symbol;
        values[index] = symbol < 0x80 ? byte_values_[symbol] : value_of(symbol);
        if (values[index] == no_value && !occupied_.empty() && !among(occupied_, symbol) && may_be_named(symbol)) {
            if (other_ == 0) other_ = symbol;
            if (other_ == symbol) values[index] = static_cast<std::uint8_t>(removals::Square::empty);
        }
        if (values[index] == no_value) return Refusal{index, unknown_symbol(cells[index])};
    }
    return std::nullopt;
}

}  // namespace fewest::formats

#include "formats/build/removals_builder.hpp"

#include <algorithm>

#include "formats/build/rules.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {

RemovalsBuilder::RemovalsBuilder(const Options& options)
    : BoardBuilder(Puzzle::removals, declared_symbols(options.occupied), options.size),
      rules_{.wrap = options.stated.wrap.value_or(false), .radius = options.stated.radius},
      stated_(options.stated),
      pieces_(options),
      suits_shortcut_(!options.size && !options.piece && options.occupied.empty() && !rules_.radius &&
                      !adds_to_board(stated_)) {
    use(pieces_);
}

bool RemovalsBuilder::holds(removals::Square square) const {
    const std::span squares(squares_.cells.data(), area());
    return std::find(squares.begin(), squares.end(), square) != squares.end();
}

bool RemovalsBuilder::has_pawns() const {
    return !rules_.radius && (holds(removals::Square::pawn_up) || holds(removals::Square::pawn_down));
}

bool RemovalsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    return rows >= 1 && columns >= 1 && rows <= removals::longest_side && columns <= removals::longest_side;
}

std::string RemovalsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return fmt::format("found a board {} wide and {} high, expected sides from 1 to 4,096", columns, rows);
}

void RemovalsBuilder::put(std::span<const Cell> /*cells*/, const std::uint8_t* values) {
    squares_.put(place(removals::longest_side), values);
}

bool RemovalsBuilder::put_plain(std::string_view text, std::size_t step) {
    return squares_.put_plain(place(removals::longest_side), text, step, pieces_.byte_values());
}

bool RemovalsBuilder::take_contest_rows(const TextRows& rows, removals::Board& board) {
    std::vector<removals::Square>& squares = squares_.cells;
    const std::size_t size = rows.rows * rows.columns;
    squares.resize(size + widest_packed_pieces);
    if (rows.columns > widest_packed_pieces || !pack_pieces(rows, reinterpret_cast<std::uint8_t*>(squares.data())))
        return false;
    squares.resize(size);
    removals::BoardAccess::exchange(board, static_cast<int>(rows.rows), static_cast<int>(rows.columns), rules_,
                                    squares);
    return true;
}

removals::Board RemovalsBuilder::blank(Size size) const {
    removals::Board board(size.rows, size.columns, rules_);
    add_to_board(stated_, true, board);
    return board;
}

void RemovalsBuilder::move_to(removals::Board& board) {
    require_wanted_size();
    blame(position(), [this] { removals::require_valid(rules_); });
    squares_.cells.resize(area());
    removals::BoardAccess::exchange(board, static_cast<int>(rows()), static_cast<int>(columns()), rules_,
                                    squares_.cells);
    blame(position(), [&] { add_to_board(stated_, wanted_size().has_value(), board); });
}

}  // namespace fewest::formats

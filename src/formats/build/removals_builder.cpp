#include "formats/build/removals_builder.hpp"

#include <algorithm>

#include "formats/build/weights.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {

RemovalsBuilder::RemovalsBuilder(const Options& options)
    : BoardBuilder(Puzzle::removals, {}, options.size),
      rules_{.wrap = options.stated.wrap.value_or(options.rules.wrap),
             .radius = options.stated.radius ? options.stated.radius : options.rules.radius},
      stated_(options.stated),
      pieces_(options.piece, stated_.define, rules_.radius.has_value()),
      suits_shortcut_(!options.size && !options.piece && !stated_.weights && stated_.define.empty()) {
    use(pieces_);
    // A bad radius or definition is refused before any board is read.
    removals::Board trial(1, 1, rules_);
    for (const auto& [letter, moves] : stated_.define) trial.define(letter, moves);
}

bool RemovalsBuilder::has_empty() const {
    const std::span squares(squares_.cells.data(), area());
    return std::find(squares.begin(), squares.end(), removals::Square::empty) != squares.end();
}

bool RemovalsBuilder::allows(std::int64_t rows, std::int64_t columns) const noexcept {
    return rows >= 1 && columns >= 1 && rows <= removals::longest_side && columns <= removals::longest_side;
}

std::string RemovalsBuilder::size_refusal(std::int64_t rows, std::int64_t columns) const {
    return "found a board " + std::to_string(columns) + " wide and " + std::to_string(rows) +
           " high, expected sides from 1 to 4,096";
}

void RemovalsBuilder::put(const std::uint8_t* values) { squares_.put(place(removals::longest_side), values); }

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

void RemovalsBuilder::add_stated(removals::Board& board) const {
    for (const auto& [letter, moves] : stated_.define) board.define(letter, moves);
    if (!stated_.weights) return;
    const auto has_piece = [&board](int row, int column) { return removals::is_piece(board.at(row, column)); };
    board.set_weights(
        whole_weights(*stated_.weights, {board.rows(), board.columns()}, wanted_size().has_value(), has_piece));
}

removals::Board RemovalsBuilder::blank(Size size) const {
    removals::Board board(size.rows, size.columns, rules_);
    add_stated(board);
    return board;
}

void RemovalsBuilder::move_to(removals::Board& board) {
    require_wanted_size();
    squares_.cells.resize(area());
    removals::BoardAccess::exchange(board, static_cast<int>(rows()), static_cast<int>(columns()), rules_,
                                    squares_.cells);
    if (stated_.weights || !stated_.define.empty()) blame(position(), [&] { add_stated(board); });
}

}  // namespace fewest::formats

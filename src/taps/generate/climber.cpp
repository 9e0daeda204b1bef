#include "taps/generate/climber.hpp"

#include <cstdlib>
#include <unordered_map>

#include "core/grid_access.hpp"
#include "gf2/algebra/bits.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"

namespace fewest::taps {

std::int64_t move_count(const Board& board) {
    if (BoardAccess::is_classic(board)) return tile_count(board);
    std::int64_t count = 0;
    for_each_move(board, [&](Position, std::size_t) { ++count; });
    return count;
}

Climber::Climber(const Board& shape, const GenerateOptions& options)
    : shape_(&shape), random_(options.seed), move_count_(move_count(shape)) {
    if (options.symmetry != Symmetry::none) orbits_.emplace(shape, options.symmetry);
}

std::optional<Board> Climber::attempt(std::int64_t par, const Measure& measure) {
    // Some symmetric boards have no symmetric solution, so every fourth try starts from a random picture.
    const bool has_moves = orbits_ ? !orbits_->moves.empty() : move_count_ > 0;
    const bool may_paint = orbits_ && !orbits_->tiles.empty();
    const bool paints = may_paint && !has_moves;
    Board board = may_paint && ++attempts_ % 4 == 0 ? painted() : has_moves ? scrambled(par) : solved();
    std::optional<std::int64_t> height = measure(board);
    if (!height || *height == unsolvable) return std::nullopt;

    const int colours = board.rules().colours;
    for (std::int64_t steps = has_moves || paints ? 16 * move_count_ : 0; *height != par && steps > 0; --steps) {
        const std::optional<Board> before = paints ? std::optional(board) : std::nullopt;
        const Orbit& orbit =
            paints ? orbits_->tiles[random_.below(static_cast<int>(orbits_->tiles.size()))] : draw_moves();
        if (paints) {
            paint(board, orbit);
        } else {
            turn(board, orbit, colours - 1);
        }
        const std::optional<std::int64_t> next = measure(board);
        if (!next) return std::nullopt;
        if (*next != unsolvable && std::abs(*next - par) <= std::abs(*height - par)) {
            height = next;
        } else if (before) {
            board = *before;
        } else {
            turn(board, orbit, 1);
        }
    }
    return *height == par ? std::optional(std::move(board)) : std::nullopt;
}

Board Climber::solved() {
    Board board = *shape_;
    const int goal = goal_count(board) > 1 ? random_.below(goal_count(board)) : 0;
    if (board.rules().colours == 2 && BoardAccess::exempt(board).empty()) {
        const Grid change = change_to(board, goal);
        gf2::add(GridAccess::words(BoardAccess::black(board)), GridAccess::words(change));
        return board;
    }
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) == Tile::hole) continue;
            const int colour = board.goal_colour(row, column);
            board.set_colour(row, column, colour == any_colour ? 0 : colour + goal);
        }
    }
    return board;
}

// Undoes moves until they cost the par, or until so many draws in a row have not fitted that none is likely to.
Board Climber::scrambled(std::int64_t par) {
    Board board = solved();
    const int colours = board.rules().colours;
    const auto place_of = [&](Position move) {
        return static_cast<std::size_t>(move.row) * board.move_columns() + move.column;
    };
    std::unordered_map<std::size_t, int> times;
    for (std::int64_t left = par, misses = 0; left > 0 && misses < 64 * move_count_;) {
        const Orbit& moves = draw_moves();
        std::int64_t cost = 0;
        for (const Position move : moves) cost += board.weights().empty() ? 1 : board.weights()[place_of(move)];
        int& made = times[place_of(moves.front())];
        if (cost > left || made == colours - 1) {
            ++misses;
            continue;
        }
        turn(board, moves, colours - 1);
        ++made;
        left -= cost;
        misses = 0;
    }
    return board;
}

Board Climber::undone(std::span<const std::uint8_t> taps) {
    Board board = solved();
    for_each_move(board, [&](Position move, std::size_t place) {
        if (taps[place] != 0) turn(board, {move}, board.rules().colours - taps[place]);
    });
    return board;
}

Board Climber::painted() {
    Board board = *shape_;
    if (orbits_) {
        for (const Orbit& tiles : orbits_->tiles) paint(board, tiles);
    }
    for (int row = 0; row < board.rows() && !orbits_; ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            drawn_.front() = {row, column};
            if (board.at(row, column) != Tile::hole) paint(board, drawn_);
        }
    }
    return board;
}

const Orbit& Climber::draw_moves() {
    if (orbits_) return orbits_->moves[random_.below(static_cast<int>(orbits_->moves.size()))];
    for (;;) {
        const int row = random_.below(shape_->move_rows());
        const int column = random_.below(shape_->move_columns());
        drawn_.front() = {row, column};
        if (shape_->can_tap(row, column)) return drawn_;
    }
}

void Climber::paint(Board& board, const Orbit& tiles) {
    const int colour = random_.below(board.rules().colours);
    for (const Position tile : tiles) board.set_colour(tile.row, tile.column, colour);
}

void Climber::turn(Board& board, const Orbit& moves, int times) {
    for (const Position move : moves) {
        list_turned(board, move, turned_);
        for (const Position tile : turned_) {
            board.set_colour(tile.row, tile.column,
                             (board.colour(tile.row, tile.column) + times) % board.rules().colours);
        }
    }
}

}  // namespace fewest::taps

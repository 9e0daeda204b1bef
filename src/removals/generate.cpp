// Random boards. A seed's boards are promised for ever, so the order of the draws here must not change.
#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <utility>

#include <fewest/removals.hpp>

#include "core/random.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

// Moves one placed piece after another to a random square, as a random kind, unless that leads away from the par.
// Most moves leave the minimum as it is. It rises once no best solution is left, so on a small board that is stuck
// below the par, their number must not grow either.
// The placed pieces stand on the first squares of `vacant`. Returns false if it was stopped.
bool walk_to_par(Board& board, std::vector<int>& vacant, std::int64_t par, const GenerateOptions& options,
                 Random& random) {
    const auto squares = BoardAccess::squares(board);
    const auto pieces = static_cast<int>(options.pieces);
    const std::int64_t most_idle_steps = pieces == 0 ? 0 : 20'000 + std::int64_t{100} * pieces;
    const auto best_solutions = [&] { return std::stod(optima(board, {}).counts.at(0)); };
    const bool is_small = std::count_if(squares.begin(), squares.end(), is_piece) <= 32;
    std::int64_t minimum = 0;
    const auto is_solved = [&] {
        const Result result = solve(board, {.stop = options.stop});
        minimum = result.cost.value_or(result.count);
        if (result.stop_reason == StopReason::requested || (options.stop && options.stop())) return false;
        if (result.status == Status::optimal) return true;
        throw std::invalid_argument("found a board with no proven minimum, expected fewer pieces, and locks at peace");
    };
    if (!is_solved()) return false;
    for (std::int64_t nearest = minimum, idle_steps = 0; nearest != par; ++idle_steps) {
        if (idle_steps == most_idle_steps) {
            throw std::invalid_argument("found no board with the minimum " + std::to_string(par) +
                                        ", and none nearer than " + std::to_string(nearest) +
                                        ", expected another par or number of pieces");
        }
        const bool is_stuck = is_small && nearest < par && idle_steps > 1000;
        const double solutions_before = is_stuck ? best_solutions() : 0;
        int& from = vacant[random.below(pieces)];
        int& to = vacant[random.below(static_cast<int>(vacant.size()))];
        const Square moved = std::exchange(squares[from], Square::empty);
        const Square met = squares[to];
        squares[from] = met;
        squares[to] = static_cast<Square>(options.kinds[random.below(static_cast<int>(options.kinds.size()))]);
        if (!is_solved()) return false;
        if (std::abs(minimum - par) > std::abs(nearest - par) ||
            (is_stuck && minimum == nearest && best_solutions() > solutions_before + 1)) {
            squares[to] = met;
            squares[from] = moved;
            continue;
        }
        if (met == Square::empty) std::swap(from, to);
        if (std::abs(minimum - par) < std::abs(nearest - par)) idle_steps = 0;
        nearest = minimum;
    }
    return true;
}

}  // namespace

void generate(const Board& shape, const GenerateOptions& options, const std::function<bool(const Board&)>& on_board) {
    const auto is_kind = [&](char symbol) { return is_known(shape, symbol); };
    if (options.kinds.empty() || !std::all_of(options.kinds.begin(), options.kinds.end(), is_kind)) {
        throw std::invalid_argument("found the kinds \"" + options.kinds +
                                    "\", expected some of KQRBNPp# or defined letters");
    }
    if (options.count < 0) throw std::invalid_argument("found a negative count, expected 0 or more boards");
    const auto squares = BoardAccess::squares(shape);
    std::vector<int> vacant;
    for (int square = 0; square < std::ssize(squares); ++square) {
        if (squares[square] == Square::empty && (shape.weights().empty() || shape.weights()[square] > 0))
            vacant.push_back(square);
    }
    const int room = static_cast<int>(vacant.size());
    if (options.pieces < 0 || options.pieces > room) {
        throw std::invalid_argument("found " + std::to_string(options.pieces) + " pieces, expected from 0 to " +
                                    std::to_string(room) + ", the number of empty squares");
    }
    const std::int64_t all_pieces = options.pieces + std::count_if(squares.begin(), squares.end(), is_piece);
    if (options.par &&
        (*options.par < 0 || (shape.weights().empty() && *options.par >= std::max<std::int64_t>(all_pieces, 1)))) {
        throw std::invalid_argument("found the par " + std::to_string(*options.par) +
                                    ", expected one from 0 to below the number of pieces");
    }

    Random random(options.seed);
    Board board;
    for (std::int64_t made = 0; made < options.count; ++made) {
        board = shape;
        const auto target = BoardAccess::squares(board);
        for (int placed = 0; placed < options.pieces; ++placed) {
            std::swap(vacant[placed], vacant[placed + random.below(room - placed)]);
            const int kind = random.below(static_cast<int>(options.kinds.size()));
            target[vacant[placed]] = static_cast<Square>(options.kinds[kind]);
        }
        if (options.par && !walk_to_par(board, vacant, *options.par, options, random)) return;
        if (!on_board(board)) return;
    }
}

std::vector<Board> generate(const Board& shape, const GenerateOptions& options) {
    std::vector<Board> boards;
    generate(shape, options, [&](const Board& board) {
        boards.push_back(board);
        return true;
    });
    return boards;
}

}  // namespace fewest::removals

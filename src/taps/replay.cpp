#include "taps/replay.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <tuple>
#include <utility>

#include "core/ensure.hpp"
#include "core/grid_access.hpp"
#include "gf2/algebra/popcount.hpp"
#include "taps/board_access.hpp"

namespace fewest::taps {
namespace {

constexpr std::uint64_t all_tiles = ~std::uint64_t{0};

bool same_size(const Board& board, const Grid& grid) {
    return !grid.empty() && grid.rows() == board.rows() && grid.columns() == board.columns();
}

std::uint64_t tiles_of_last_word(const Grid& grid) { return all_tiles >> (63 - (grid.columns() - 1) % 64); }

// Calls visit(index, flipped, tiles) for each word of the grid that `plus` makes of the taps.
template <class Visit>
void visit_classic_flips(const Grid& taps, Visit visit) {
    const auto words = GridAccess::words(taps);
    const std::size_t stride = GridAccess::stride(taps);
    const std::uint64_t last_tiles = tiles_of_last_word(taps);
    for (std::size_t start = 0; start < words.size(); start += stride) {
        const std::size_t end = start + stride;
        for (std::size_t index = start; index < end; ++index) {
            std::uint64_t flipped = words[index] ^ (words[index] << 1U) ^ (words[index] >> 1U);
            if (index > start) flipped ^= words[index - 1] >> 63U;
            if (index + 1 < end) flipped ^= words[index + 1] << 63U;
            if (start > 0) flipped ^= words[index - stride];
            if (end < words.size()) flipped ^= words[index + stride];
            const std::uint64_t tiles = index + 1 < end ? all_tiles : last_tiles;
            visit(index, flipped & tiles, tiles);
        }
    }
}

bool is_disjoint(const Grid& marks, const Grid& holes) {
    const auto words = GridAccess::words(holes);
    for (std::size_t index = 0; index < words.size(); ++index) {
        if ((words[index] & GridAccess::words(marks)[index]) != 0) return false;
    }
    return true;
}

// A solution or witness under any rules, as a digit a square. It gives nothing if that is malformed.
std::optional<std::vector<std::uint8_t>> digits_of(const Board& board, const Grid& marks,
                                                   std::span<const std::uint8_t> digits, int rows, int columns) {
    if (board.black().empty() || marks.rows() != rows || marks.columns() != columns) return std::nullopt;
    if (digits.empty()) return BoardAccess::digits_of(marks, 1);
    if (digits.size() != static_cast<std::size_t>(rows) * columns ||
        *std::max_element(digits.begin(), digits.end()) >= board.rules().colours ||
        BoardAccess::marks_of(digits, rows, columns) != marks) {
        return std::nullopt;
    }
    return std::vector(digits.begin(), digits.end());
}

// Calls visit(index, turns) for each tile, with the turns that it needs to the goal. `shift` is added to that goal.
template <class Visit>
void for_each_need(const Board& board, int shift, Visit visit) {
    const int colours = board.rules().colours;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (!BoardAccess::is_bound(board, row, column)) continue;
            visit(static_cast<std::size_t>(row) * board.columns() + column,
                  (colours + shift + board.goal_colour(row, column) - board.colour(row, column)) % colours);
        }
    }
}

int goal_shifts(const Board& board) {
    return board.rules().goal == Goal::either && !board.has_goal_picture() ? board.rules().colours : 1;
}

bool reaches_goal(const Board& board, const Grid& marks, std::span<const std::uint8_t> digits) {
    auto taps = digits_of(board, marks, digits, board.move_rows(), board.move_columns());
    if (!taps) return false;
    std::vector<int> turns(static_cast<std::size_t>(board.rows()) * board.columns());
    std::vector<Position> turned;
    for_each_move(board, [&](Position move, std::size_t index) {
        const int times = std::exchange((*taps)[index], 0);
        if (times == 0) return;
        list_turned(board, move, turned);
        for (const Position tile : turned) turns[tile.row * board.columns() + tile.column] += times;
    });
    if (std::any_of(taps->begin(), taps->end(), [](int impossible) { return impossible != 0; })) return false;
    for (int shift = 0; shift < goal_shifts(board); ++shift) {
        bool reached = true;
        for_each_need(board, shift, [&](std::size_t tile, int need) {
            reached = reached && turns[tile] % board.rules().colours == need;
        });
        if (reached) return true;
    }
    return false;
}

bool refutes_goals(const Board& board, const Grid& marks, std::span<const std::uint8_t> digits) {
    const auto factors = digits_of(board, marks, digits, board.rows(), board.columns());
    if (!factors || !is_disjoint(marks, board.holes()) || !is_disjoint(marks, BoardAccess::exempt(board))) return false;
    bool holds = true;
    for (int shift = 0; shift < goal_shifts(board); ++shift) {
        std::int64_t sum = 0;
        for_each_need(board, shift, [&](std::size_t tile, int need) { sum += (*factors)[tile] * need; });
        holds = holds && sum % board.rules().colours != 0;
    }
    std::vector<Position> turned;
    for_each_move(board, [&](Position move, std::size_t) {
        list_turned(board, move, turned);
        int sum = 0;
        for (const Position tile : turned) sum += (*factors)[tile.row * board.columns() + tile.column];
        holds = holds && sum % board.rules().colours == 0;
    });
    return holds;
}

// Joins a verdict on "the goal is the picture, or all white" with one on "the goal is all black".
bool verdict_for_goal(const Board& board, bool picture_or_white, bool black, bool either) {
    if (BoardAccess::goal_picture(board) != nullptr || board.rules().goal == Goal::white) return picture_or_white;
    return board.rules().goal == Goal::black ? black : either;
}

const std::uint64_t* picture_words(const Board& board) {
    const Grid* picture = BoardAccess::goal_picture(board);
    return picture != nullptr ? GridAccess::words(*picture).data() : nullptr;
}

}  // namespace

void list_turned(const Board& board, Position move, std::vector<Position>& turned) {
    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    const int rows = board.rows();
    const int columns = board.columns();
    const bool wrap = board.rules().wrap;
    const bool has_holes = BoardAccess::has_holes(board);
    const auto turn = [&](int row, int column) {
        if (row < 0 || row >= rows || column < 0 || column >= columns) return;
        if (!has_holes || !board.holes().at(row, column)) turned.push_back({row, column});
    };
    const auto around = [&](int index, int size) {
        return wrap && (index < 0 || index >= size) ? (index % size + size) % size : index;
    };

    turned.clear();
    switch (shape.kind) {
        case BoardAccess::Shape::Kind::offsets:
            for (const Offset offset : shape.offsets) {
                turn(around(move.row + offset.down, rows), around(move.column + offset.right, columns));
            }
            if (wrap && 2 * shape.reach >= std::min(rows, columns)) {
                const auto key = [](Position tile) { return std::make_tuple(tile.row, tile.column); };
                const auto before = [&](Position left, Position right) { return key(left) < key(right); };
                const auto equal = [&](Position left, Position right) { return key(left) == key(right); };
                std::sort(turned.begin(), turned.end(), before);
                turned.erase(std::unique(turned.begin(), turned.end(), equal), turned.end());
            }
            break;
        case BoardAccess::Shape::Kind::lines:
            for (int row = 0; row < rows; ++row) turn(row, move.column);
            for (int column = 0; column < columns; ++column) {
                if (column != move.column) turn(move.row, column);
            }
            break;
        case BoardAccess::Shape::Kind::buttons:
            for (const int tile : shape.buttons[move.row * columns + move.column]) turn(tile / columns, tile % columns);
            break;
    }
}

bool is_solution(const Board& board, const Grid& taps) {
    if (!BoardAccess::is_classic(board)) return reaches_goal(board, taps, {});
    if (!same_size(board, taps)) return false;
    const auto start = GridAccess::words(board.black());
    const std::uint64_t* picture = picture_words(board);
    std::uint64_t off_picture = 0;
    std::uint64_t white = 0;
    visit_classic_flips(taps, [&](std::size_t index, std::uint64_t flipped, std::uint64_t tiles) {
        const std::uint64_t end = start[index] ^ flipped;
        off_picture |= picture != nullptr ? (end ^ picture[index]) & tiles : end;
        white |= end ^ tiles;
    });
    return verdict_for_goal(board, off_picture == 0, white == 0, off_picture == 0 || white == 0);
}

bool is_witness(const Board& board, const Grid& witness) {
    if (!BoardAccess::is_classic(board)) return refutes_goals(board, witness, {});
    if (!same_size(board, witness)) return false;
    const auto start = GridAccess::words(board.black());
    const auto marks = GridAccess::words(witness);
    const std::uint64_t* picture = picture_words(board);
    std::uint64_t off_picture = 0;
    std::uint64_t white = 0;
    for (std::size_t index = 0; index < marks.size(); ++index) {
        off_picture ^= marks[index] & (picture != nullptr ? start[index] ^ picture[index] : start[index]);
        white ^= marks[index] & ~start[index];
    }
    const bool odd_off_picture = std::popcount(off_picture) % 2 != 0;
    const bool odd_white = std::popcount(white) % 2 != 0;
    // `plus` is symmetric: the taps that flip an odd share of a set are the tiles that tapping the set flips.
    std::uint64_t odd = 0;
    visit_classic_flips(witness, [&](std::size_t, std::uint64_t flipped, std::uint64_t) { odd |= flipped; });
    return odd == 0 && verdict_for_goal(board, odd_off_picture, odd_white, odd_off_picture && odd_white);
}

bool has_solution(const Board& board, const Result& result) {
    if (result.digits.empty()) return is_solution(board, result.solution);
    return reaches_goal(board, result.solution, result.digits);
}

bool has_witness(const Board& board, const Result& result) {
    if (result.digits.empty()) return is_witness(board, result.witness);
    return refutes_goals(board, result.witness, result.digits);
}

std::int64_t count_of(const Grid& marks) { return gf2::count_ones(GridAccess::words(marks)); }

std::int64_t count_of(const std::vector<std::uint8_t>& digits) {
    return std::accumulate(digits.begin(), digits.end(), std::int64_t{0});
}

std::int64_t count_of(const Result& result) {
    return result.digits.empty() ? count_of(result.solution) : count_of(result.digits);
}

std::int64_t cost_of(const Board& board, const Result& result) {
    if (!BoardAccess::has_weights(board)) return count_of(result);
    std::int64_t cost = 0;
    for_each_move(board, [&](Position move, std::size_t index) {
        if (!result.solution.at(move.row, move.column)) return;
        cost += std::int64_t{board.weights()[index]} * (result.digits.empty() ? 1 : result.digits[index]);
    });
    return cost;
}

std::int64_t cost_of_all_moves(const Board& board) {
    const std::int64_t repeats = board.rules().colours - 1;
    if (BoardAccess::is_classic(board) && board.weights().empty()) return std::int64_t{board.rows()} * board.columns();
    std::int64_t cost = 0;
    for_each_move(board,
                  [&](Position, std::size_t index) { cost += board.weights().empty() ? 1 : board.weights()[index]; });
    return repeats * cost;
}

void replay(const Board& board, const Result& result) {
    if (result.status == Status::unsolvable) {
        ensure(has_witness(board, result), "a witness that fails its replay");
        return;
    }
    ensure(has_solution(board, result) && result.count == count_of(result), "a solution that fails its replay");
    ensure(!result.cost || *result.cost == cost_of(board, result), "a cost that fails its replay");
    const std::int64_t gap = result.cost.value_or(result.count) - result.cost_bound.value_or(result.lower_bound);
    ensure(gap >= 0, "a bound that passes a solution");
    ensure((gap == 0) == (result.status == Status::optimal), "a status that its bounds do not bear out");
}

}  // namespace fewest::taps

#include "taps/search/packing.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "gf2/algebra/chase_plan.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

constexpr std::int64_t no_offer = ~std::uint64_t{0} >> 1U;

std::int64_t most_turned(const Board& board) {
    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    auto most = static_cast<std::int64_t>(std::max<std::size_t>(1, shape.offsets.size()));
    if (shape.kind == BoardAccess::Shape::Kind::lines) most = board.rows() + board.columns() - 1;
    for (const std::vector<int>& tiles : shape.buttons) most = std::max(most, static_cast<std::int64_t>(tiles.size()));
    return most;
}

// Shares are whole multiples of one over this, which every count up to 16 divides unless the weights are very heavy.
// Their sum stays below this times the cost of a solution.
std::int64_t parts_of_a_tap(const Board& board) {
    return std::min<std::int64_t>(720720, no_offer / 2 / std::max<std::int64_t>(1, cost_of_all_moves(board)));
}

// The taps that turn any tile that needs it: those tiles, and what each tap has left to give them.
struct Givers {
    gf2::Incidence tiles;
    std::vector<std::int64_t> left{};
};

std::optional<Givers> givers_of(const Board& board, const std::vector<std::uint8_t>& turns, Watch& watch) {
    Givers givers{gf2::Incidence(turns.size())};
    const std::int64_t whole_tap = parts_of_a_tap(board);
    std::vector<Position> turned;
    for_each_move(board, [&](Position move, std::size_t index) {
        if (index % 1024 == 1023 ? watch.poll() : watch.stopped()) return;
        list_turned(board, move, turned);
        const std::size_t before = givers.tiles.entries();
        for (const Position tile : turned) {
            const int square = tile.row * board.columns() + tile.column;
            if (turns[square] != 0) givers.tiles.add(square);
        }
        if (givers.tiles.entries() == before) return;
        givers.tiles.end_unknown();
        givers.left.push_back(whole_tap * (board.weights().empty() ? 1 : board.weights()[index]));
    });
    return watch.stopped() ? std::nullopt : std::optional(std::move(givers));
}

}  // namespace

std::int64_t counting_bound(const Board& board, std::int64_t turns) {
    std::int32_t lightest = BoardAccess::has_weights(board) ? most_weight : 1;
    for (const std::int32_t weight : board.weights()) lightest = weight > 0 ? std::min(lightest, weight) : lightest;
    const std::int64_t most = most_turned(board);
    return (turns + most - 1) / most * lightest;
}

std::int64_t packing_bound(const Board& board, int goal, Watch& watch) {
    const std::int64_t squares = std::int64_t{board.rows()} * board.columns();
    const std::int64_t flips = std::int64_t{board.move_rows()} * board.move_columns() * most_turned(board);
    // More flips would take over a second.
    if (flips > 1 << 25 || static_cast<std::uint64_t>(8 * flips + 48 * squares) > watch.memory_limit()) return 0;
    const std::vector<std::uint8_t> turns = turns_to(board, goal);
    std::optional<Givers> givers = givers_of(board, turns, watch);
    if (!givers) return 0;

    // In each round, a tap offers what it has left to its tiles that still grow, in proportion to their turns, and a
    // tile takes its least offer. Further rounds add under 1%.
    constexpr int rounds = 6;
    std::vector<std::int64_t>& left = givers->left;
    std::vector<std::uint8_t> claims = turns;
    std::int64_t total = 0;
    for (int round = 0; round < rounds && !watch.poll(); ++round) {
        std::vector<std::int64_t> offers(turns.size(), no_offer);
        for (std::size_t tap = 0; tap < left.size(); ++tap) {
            std::int64_t claimed = 0;
            for (const std::uint32_t tile : givers->tiles[tap]) claimed += claims[tile];
            const std::int64_t offer = claimed > 0 ? left[tap] / claimed : 0;
            for (const std::uint32_t tile : givers->tiles[tap])
                offers[tile] = std::min(offers[tile], offer * claims[tile]);
        }
        std::replace(offers.begin(), offers.end(), no_offer, std::int64_t{0});
        for (std::size_t tile = 0; tile < turns.size(); ++tile) total += offers[tile] * turns[tile];
        if (watch.poll()) break;
        for (std::size_t tap = 0; tap < left.size(); ++tap) {
            const auto tiles = givers->tiles[tap];
            for (const std::uint32_t tile : tiles) left[tap] -= offers[tile];
            if (left[tap] >= most_colours * static_cast<std::int64_t>(tiles.size())) continue;
            for (const std::uint32_t tile : tiles) claims[tile] = 0;
        }
    }
    const std::int64_t whole_tap = parts_of_a_tap(board);
    return (total + whole_tap - 1) / whole_tap;
}

}  // namespace fewest::taps

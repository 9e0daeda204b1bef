#include "taps/packing.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "core/grid_access.hpp"
#include "gf2/algebra/popcount.hpp"
#include "gf2/algebra/sparse_system.hpp"
#include "taps/board_access.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

// Shares are whole multiples of 1 / whole_tap, which every count up to 16 divides.
constexpr std::uint32_t whole_tap = 720720 * 1024;

std::int64_t most_flipped(const Board& board) {
    const BoardAccess::Shape& shape = BoardAccess::shape(board.rules().pattern);
    auto most = static_cast<std::int64_t>(std::max<std::size_t>(1, shape.offsets.size()));
    if (shape.kind == BoardAccess::Shape::Kind::lines) most = board.rows() + board.columns() - 1;
    for (int tap = 0; tap < shape.matrix.rows(); ++tap)
        most = std::max(most, gf2::count_ones(shape.matrix.row_bits(tap)));
    return most;
}

// For each tap that flips any changing tiles, their squares.
std::optional<gf2::Incidence> changes_by_tap(const Board& board, const Grid& change, Watch& watch) {
    gf2::Incidence incidence;
    std::vector<Position> flipped;
    std::size_t since_poll = 0;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) == Tile::hole) continue;
            list_turned(board, {row, column}, flipped);
            const std::size_t before = incidence.entries();
            for (const Position tile : flipped) {
                if (change.at(tile.row, tile.column)) incidence.add(tile.row * board.columns() + tile.column);
            }
            if (incidence.entries() > before) incidence.end_unknown();
            if (++since_poll % 1024 == 0 && watch.poll()) return std::nullopt;
        }
    }
    return incidence;
}

}  // namespace

std::int64_t counting_bound(const Board& board, const Grid& change) {
    const std::int64_t most = most_flipped(board);
    return (gf2::count_ones(GridAccess::words(change)) + most - 1) / most;
}

std::int64_t packing_bound(const Board& board, const Grid& change, Watch& watch) {
    const std::int64_t squares = std::int64_t{board.rows()} * board.columns();
    const std::int64_t flips = squares * most_flipped(board);
    // More flips would take over a second.
    if (flips > 1 << 25 || static_cast<std::uint64_t>(8 * flips + 32 * squares) > watch.memory_limit()) return 0;
    const std::optional<gf2::Incidence> taps = changes_by_tap(board, change, watch);
    if (!taps) return 0;

    // In each round, a tap offers what it has left evenly to its tiles that still grow, and a tile takes its least
    // offer.
    constexpr int rounds = 6;
    std::vector<std::uint32_t> left(taps->unknowns(), whole_tap);
    std::vector<std::uint32_t> growth(squares, 1);
    std::int64_t total = 0;
    for (int round = 0; round < rounds && !watch.poll(); ++round) {
        std::vector<std::uint32_t> offers(squares, ~0U);
        for (std::size_t tap = 0; tap < left.size(); ++tap) {
            const auto tiles = (*taps)[tap];
            const auto growing = std::count_if(tiles.begin(), tiles.end(), [&](auto tile) { return growth[tile] > 0; });
            for (const std::uint32_t tile : tiles) {
                offers[tile] =
                    std::min(offers[tile], growth[tile] > 0 ? left[tap] / static_cast<std::uint32_t>(growing) : 0);
            }
        }
        std::replace(offers.begin(), offers.end(), ~0U, 0U);
        total = std::accumulate(offers.begin(), offers.end(), total);
        growth = offers;
        if (watch.poll()) break;
        for (std::size_t tap = 0; tap < left.size(); ++tap) {
            for (const std::uint32_t tile : (*taps)[tap]) left[tap] -= offers[tile];
            if (left[tap] >= (*taps)[tap].size()) continue;
            for (const std::uint32_t tile : (*taps)[tap]) growth[tile] = 0;
        }
    }
    return (total + whole_tap - 1) / whole_tap;
}

}  // namespace fewest::taps

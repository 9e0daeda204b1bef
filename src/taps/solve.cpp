// Plain elimination, then every solution in turn.
#include <bit>
#include <stdexcept>

#include <fewest/taps.hpp>

#include "core/grid_access.hpp"
#include "core/watch.hpp"
#include "taps/board_access.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

void add(Grid& sum, const Grid& term) {
    const auto words = GridAccess::words(sum);
    for (std::size_t index = 0; index < words.size(); ++index) words[index] ^= GridAccess::words(term)[index];
}

struct Pivot {
    Position at;
    Grid image;
    Grid source;
};

struct Elimination {
    std::vector<Pivot> pivots;
    std::vector<Grid> kernel;

    void reduce(Grid& image, Grid& source) const {
        for (const Pivot& pivot : pivots) {
            if (!image.at(pivot.at.row, pivot.at.column)) continue;
            add(image, pivot.image);
            add(source, pivot.source);
        }
    }
};

Elimination eliminate(const Board& board, bool transposed) {
    const int columns = board.columns();
    const int tiles = board.rows() * columns;
    const Grid blank(board.rows(), columns);
    std::vector<Grid> images(tiles, blank);
    std::vector<Position> flipped;
    for (int tap = 0; tap < tiles; ++tap) {
        if (board.at(tap / columns, tap % columns) == Tile::hole) continue;
        list_flipped(board, {tap / columns, tap % columns}, flipped);
        for (const Position tile : flipped) {
            if (transposed) images[tile.row * columns + tile.column].set(tap / columns, tap % columns);
            if (!transposed) images[tap].set(tile.row, tile.column);
        }
    }
    Elimination done;
    for (int tap = 0; tap < tiles; ++tap) {
        if (board.at(tap / columns, tap % columns) == Tile::hole) continue;
        Grid source = blank;
        source.set(tap / columns, tap % columns);
        done.reduce(images[tap], source);
        int first = 0;
        while (first < tiles && !images[tap].at(first / columns, first % columns)) ++first;
        if (first == tiles) done.kernel.push_back(source);
        if (first < tiles) done.pivots.push_back({{first / columns, first % columns}, images[tap], source});
    }
    return done;
}

}  // namespace

Result solve(const Board& board, const Options& options) {
    Watch watch(options);
    const Elimination system = eliminate(board, false);
    const Grid* picture = BoardAccess::goal_picture(board);
    Result result;
    for (const Goal goal : {Goal::white, Goal::black}) {
        if (picture == nullptr && board.rules().goal != Goal::either && board.rules().goal != goal) continue;
        Grid change(board.rows(), board.columns());
        Grid taps = change;
        for (int row = 0; row < board.rows(); ++row) {
            for (int column = 0; column < board.columns(); ++column) {
                const bool black = picture != nullptr ? picture->at(row, column) : goal == Goal::black;
                change.set(row, column, board.at(row, column) == (black ? Tile::white : Tile::black));
            }
        }
        system.reduce(change, taps);
        if (change.count() != 0) continue;
        for (std::uint64_t step = 1;; ++step) {
            if (result.solution.empty() || taps.count() < result.count) {
                result.solution = taps;
                result.count = taps.count();
            }
            if (static_cast<std::size_t>(std::countr_zero(step)) == system.kernel.size()) break;
            watch.report(0, result.count);
            if (step >> 22U != 0) watch.stop(StopReason::out_of_reach);
            if (step % 256 == 0 && watch.poll()) break;
            add(taps, system.kernel[std::countr_zero(step)]);
        }
    }
    if (!result.solution.empty()) {
        if (!is_solution(board, result.solution)) throw std::logic_error("the solution failed its replay");
        result.stop_reason = watch.reason();
        result.status = watch.stopped() ? Status::stopped : Status::optimal;
        result.lower_bound = watch.stopped() ? 0 : result.count;
        return result;
    }
    result.status = Status::unsolvable;
    const std::vector<Grid> witnesses = eliminate(board, true).kernel;
    for (const Grid& first : witnesses) {
        for (const Grid& second : witnesses) {
            result.witness = first;
            if (&first != &second) add(result.witness, second);
            if (is_witness(board, result.witness)) return result;
        }
    }
    throw std::logic_error("no witness passed its replay");
}

}  // namespace fewest::taps

// Boards with a given minimum: scramble the goal with that many taps, and climb if a shorter solution exists.
//
// One tap changes the minimum by at most 1, so a walk that never lets it fall cannot step over the par.
//
// A seed must give the same boards in every release. So they depend only on the generator and on proven minima, never
// on which solution a search returns, and neither the order of the draws nor the length of a climb may ever change.
// Limits on effort may: they only decide between the boards and an error.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <utility>

#include <fewest/taps.hpp>

#include "core/grid_access.hpp"
#include "core/random.hpp"
#include "gf2/algebra/bits.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/small_boards.hpp"

namespace fewest::taps {
namespace {

[[noreturn]] void refuse(const std::string& found, const std::string& expected) {
    throw std::invalid_argument("found " + found + ", expected " + expected);
}

std::int64_t tile_count(const Board& board) {
    return std::int64_t{board.rows()} * board.columns() - board.holes().count();
}

// No minimum is higher. Some solution avoids d independent tiles; and the average solution taps just half of the tiles
// that lie in any quiet pattern.
std::int64_t highest_par(const Board& shape, const QuietPatterns& quiet) {
    const std::int64_t tiles = tile_count(shape);
    constexpr int most_patterns_read = 64;
    Grid covered(shape.rows(), shape.columns());
    for (int index = 0; index < std::min(quiet.nullity(), most_patterns_read); ++index) {
        const Grid pattern = quiet.at(index);
        const auto words = GridAccess::words(covered);
        for (std::size_t word = 0; word < words.size(); ++word) words[word] |= GridAccess::words(pattern)[word];
    }
    return std::min(tiles - quiet.nullity(), tiles - (covered.count() + 1) / 2);
}

// The ways to choose `par` tiles, or some number from `enough` up if there are that many.
std::int64_t most_boards_with_par(std::int64_t tiles, std::int64_t par, std::int64_t enough) {
    std::int64_t ways = 1;
    for (std::int64_t chosen = 0; chosen < std::min(par, tiles - par) && ways < enough; ++chosen) {
        ways = ways * (tiles - chosen) / (chosen + 1);
    }
    return ways;
}

// The solves to spend on one board: about two seconds' worth, or fewer where so many would have met every board often.
std::int64_t patience_for(const Board& shape, int nullity) {
    const std::int64_t tiles = tile_count(shape);
    const bool classic = BoardAccess::is_classic(shape);
    const int search_bits = nullity <= 22 ? nullity - 2 : classic ? nullity / 2 + 4 : nullity - 3;
    const std::int64_t nanoseconds =
        is_small(shape) ? 600
                        : 3000 + tiles * (classic ? 10 : 100) + (std::int64_t{1} << std::clamp(search_bits, 0, 30));
    const std::int64_t solvable_boards = std::int64_t{2} << std::min<std::int64_t>(tiles - nullity, 30);
    return std::clamp<std::int64_t>(2'000'000'000 / nanoseconds, 8, 4096 + 64 * solvable_boards);
}

class Generator {
public:
    Generator(const Board& shape, const GenerateOptions& options, int nullity)
        : shape_(&shape),
          par_(options.par),
          random_(options.seed),
          tiles_(tile_count(shape)),
          patience_(patience_for(shape, nullity)) {}

    // Returns false after too many solves without a new board.
    bool add_board() {
        for (solves_left_ = patience_; solves_left_ > 0;) {
            Board board = scrambled();
            if (!climb(board) || !is_new(board)) continue;
            boards_.push_back(std::move(board));
            return true;
        }
        return false;
    }

    std::vector<Board>& boards() { return boards_; }
    [[nodiscard]] std::int64_t highest_seen() const { return highest_seen_; }

private:
    std::pair<int, int> draw_tile() {
        for (;;) {
            const int row = random_.below(shape_->rows());
            const int column = random_.below(shape_->columns());
            if (shape_->at(row, column) != Tile::hole) return {row, column};
        }
    }

    Board scrambled() {
        Board board = *shape_;
        const int goal = goal_count(board) == 2 ? random_.below(2) : 0;
        const Grid change = change_to(board, goal);
        gf2::add(GridAccess::words(BoardAccess::black(board)), GridAccess::words(change));
        Grid tapped(board.rows(), board.columns());
        for (std::int64_t taps = 0; taps < par_;) {
            const auto [row, column] = draw_tile();
            if (tapped.at(row, column)) continue;
            tapped.set(row, column);
            board.tap(row, column);
            ++taps;
        }
        return board;
    }

    std::int64_t minimum(const Board& board) {
        --solves_left_;
        const Result result = solve(board);
        if (result.status != Status::optimal) {
            refuse("a board whose minimum cannot be proven (it lies from " + std::to_string(result.lower_bound) +
                       " to " + std::to_string(result.count) + ")",
                   "a lower par, or a size with fewer quiet patterns");
        }
        highest_seen_ = std::max(highest_seen_, result.count);
        return result.count;
    }

    bool climb(Board& board) {
        std::int64_t height = minimum(board);
        for (std::int64_t steps_left = 16 * tiles_; height < par_ && steps_left > 0 && solves_left_ > 0; --steps_left) {
            const auto [row, column] = draw_tile();
            board.tap(row, column);
            if (const std::int64_t next = minimum(board); next >= height) {
                height = next;
            } else {
                board.tap(row, column);
            }
        }
        return height == par_;
    }

    bool is_new(const Board& board) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : GridAccess::words(board.black())) hash = Random(hash ^ word).next();
        const auto [first, end] = seen_.equal_range(hash);
        const auto same = [&](const auto& entry) { return boards_[entry.second].black() == board.black(); };
        if (std::any_of(first, end, same)) return false;
        seen_.emplace(hash, boards_.size());
        return true;
    }

    const Board* shape_;
    std::int64_t par_;
    Random random_;
    std::int64_t tiles_;
    std::int64_t patience_;
    std::int64_t solves_left_ = 0;
    std::int64_t highest_seen_ = 0;
    std::vector<Board> boards_;
    std::unordered_multimap<std::uint64_t, std::size_t> seen_;
};

}  // namespace

std::vector<Board> generate(const Board& shape, const GenerateOptions& options) {
    require_tiles(shape);
    const std::string par = "par " + std::to_string(options.par);
    const auto bytes = static_cast<std::int64_t>(sizeof(Board) + 16 * GridAccess::words(shape.black()).size());
    const std::int64_t most_boards = std::max<std::int64_t>(1, (std::int64_t{1} << 31U) / bytes);
    if (options.count < 0 || options.count > most_boards) {
        refuse("a count of " + std::to_string(options.count),
               "0 to " + std::to_string(most_boards) + " boards of this size");
    }
    const QuietPatterns quiet(shape);
    if (const std::int64_t highest = highest_par(shape, quiet); options.par < 0 || options.par > highest) {
        refuse(par, "0 to " + std::to_string(highest) + ": no board of this size and these rules needs more taps");
    }
    const std::int64_t ways = goal_count(shape) * most_boards_with_par(tile_count(shape), options.par, options.count);
    if (ways < options.count) {
        refuse("a count of " + std::to_string(options.count),
               "at most " + std::to_string(ways) + ": no more boards have " + par);
    }

    Generator generator(shape, options, quiet.nullity());
    std::vector<Board>& boards = generator.boards();
    while (static_cast<std::int64_t>(boards.size()) < options.count) {
        if (generator.add_board()) continue;
        if (boards.empty()) {
            refuse("no board with " + par + " in a bounded search",
                   "a lower par: the highest seen was " + std::to_string(generator.highest_seen()));
        }
        refuse("only " + std::to_string(boards.size()) + " distinct " + (boards.size() == 1 ? "board" : "boards") +
                   " with " + par + " in a bounded search",
               std::to_string(options.count) + ": ask for fewer, or for another par");
    }
    return std::move(boards);
}

}  // namespace fewest::taps

#include "taps/small_boards.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <vector>

#include "core/grid_access.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/algebra/popcount.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"

namespace fewest::taps {
namespace {

constexpr int small_side = 16;

// A packed grid has 16 bits a row, four rows a word.
using Packed = gf2::Bits256;

Packed pack(const Grid& grid) {
    Packed packed{};
    const auto rows = GridAccess::words(grid);
    for (std::size_t row = 0; row < rows.size(); ++row) packed[row / 4] |= rows[row] << (row % 4 * 16);
    return packed;
}

gf2::Word row_of(const Packed& packed, std::size_t row) { return (packed[row / 4] >> (row % 4 * 16)) & 0xFFFFU; }

Grid unpack(const Packed& packed, const Board& board) {
    Grid grid(board.rows(), board.columns());
    const auto rows = GridAccess::words(grid);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = row_of(packed, row);
    return grid;
}

class SmallSize {
public:
    SmallSize(int rows, int columns) : rows_(rows), row_mask_(gf2::last_word_mask(columns)) {
        // Each row of the system is a residue, beside the first row that leaves it.
        gf2::Matrix system(columns, 2 * small_side);
        for (int column = 0; column < columns; ++column) {
            const gf2::Word first_row = gf2::Word{1} << column;
            system[column][0] = chase(first_row, {}).residue | first_row << small_side;
        }
        const std::vector<std::size_t> pivots = gf2::reduce(system, columns);
        for (std::size_t row = 0; row < pivots.size(); ++row) {
            for (unsigned byte = 0; byte < 256; ++byte) {
                if (((byte >> (pivots[row] % 8)) & 1U) == 0) continue;
                first_rows_[pivots[row] / 8][byte] ^= static_cast<std::uint16_t>(system[row][0] >> small_side);
            }
        }
        for (std::size_t row = pivots.size(); row < system.rows(); ++row) {
            const Packed pattern = chase(system[row][0] >> small_side, {}).taps;
            for (std::size_t index = 0, count = quiet_.size(); index < count; ++index) {
                Packed sum = quiet_[index];
                gf2::add(sum, pattern);
                quiet_.push_back(sum);
            }
        }
    }

    struct Chased {
        Packed taps;
        gf2::Word residue;
    };

    // A solution if there is one: then the residue is 0.
    [[nodiscard]] Chased solve(const Packed& change) const {
        const gf2::Word residue = chase(0, change).residue;
        return chase(first_rows_[0][residue & 255U] ^ first_rows_[1][residue >> 8U], change);
    }

    // All of them, the empty one first.
    [[nodiscard]] const std::vector<Packed>& quiet_patterns() const { return quiet_; }

private:
    [[nodiscard]] Chased chase(gf2::Word first_row, const Packed& change) const {
        Chased chased{{}, first_row};
        gf2::Word above = 0;
        for (std::size_t row = 0; row < rows_; ++row) {
            const gf2::Word taps = chased.residue;
            chased.taps[row / 4] |= taps << (row % 4 * 16);
            chased.residue = (above ^ row_of(change, row) ^ taps ^ taps << 1U ^ taps >> 1U) & row_mask_;
            above = taps;
        }
        return chased;
    }

    std::size_t rows_;
    gf2::Word row_mask_;
    std::array<std::array<std::uint16_t, 256>, 2> first_rows_{};
    std::vector<Packed> quiet_{Packed{}};
};

// Tables last as long as the program. If two threads make the same one at once, the first to finish is kept.
const SmallSize& small_size(int rows, int columns) {
    static std::array<std::atomic<const SmallSize*>, small_side * small_side> sizes{};
    std::atomic<const SmallSize*>& slot = sizes[(rows - 1) * small_side + columns - 1];
    const SmallSize* known = slot.load(std::memory_order_acquire);
    if (known != nullptr) return *known;
    auto made = std::make_unique<const SmallSize>(rows, columns);
    return slot.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
}

}  // namespace

bool is_small(const Board& board) noexcept {
    return board.rows() <= small_side && board.columns() <= small_side && BoardAccess::is_classic(board) &&
           !BoardAccess::has_weights(board);
}

Result solve_small(const Board& board) {
    const SmallSize& size = small_size(board.rows(), board.columns());
    const std::vector<Packed>& quiet = size.quiet_patterns();
    const int goals = goal_count(board);
    std::array<Packed, 2> changes{};
    Packed best{};
    int fewest_taps = -1;
    for (int goal = 0; goal < goals; ++goal) {
        changes[goal] = pack(change_to(board, goal));
        const SmallSize::Chased chased = size.solve(changes[goal]);
        if (chased.residue != 0) continue;
        const gf2::Nearest nearest = gf2::nearest(chased.taps, quiet);
        if (fewest_taps >= 0 && nearest.distance >= fewest_taps) continue;
        fewest_taps = nearest.distance;
        best = chased.taps;
        gf2::add(best, quiet[nearest.index]);
    }
    if (fewest_taps >= 0) {
        return {.status = Status::optimal,
                .count = fewest_taps,
                .lower_bound = fewest_taps,
                .solution = unpack(best, board)};
    }
    // `plus` is symmetric, so the sets of which every tap flips an even number are the quiet patterns.
    const auto witness = std::find_if(quiet.begin(), quiet.end(), [&](const Packed& pattern) {
        return gf2::dot(pattern, changes[0]) && gf2::dot(pattern, changes[goals - 1]);
    });
    return {.status = Status::unsolvable, .witness = witness != quiet.end() ? unpack(*witness, board) : Grid()};
}

}  // namespace fewest::taps

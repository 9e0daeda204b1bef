// Holes, the torus and every other pattern: translates between grids and a sparse system.
#include <utility>
#include <vector>

#include "core/grid_access.hpp"
#include "gf2/algebra/kernel_parts.hpp"
#include "gf2/stored_coset.hpp"
#include "taps/board_access.hpp"
#include "taps/equations/equations.hpp"
#include "taps/equations/incidence.hpp"

namespace fewest::taps {
namespace {

class GeneralEquations final : public Equations {
public:
    explicit GeneralEquations(const Board& board)
        : rows_(board.rows()),
          columns_(board.columns()),
          rules_(board.rules()),
          holes_(board.holes()),
          numbering_(number_tiles(board)),
          system_(incidence_of(board, numbering_)),
          parts_(gf2::kernel_parts(system_, numbering_.first_tile)) {
        for (const gf2::KernelPart& part : parts_) {
            nullities_.push_back(static_cast<int>(part.patterns.rows()));
            classes_.emplace_back();
            for (const std::uint32_t unknown : part.unknowns) {
                classes_.back().push_back(class_of(tile(unknown).row, tile(unknown).column));
            }
        }
    }

    [[nodiscard]] bool serves(const Board& board) const {
        return board.rows() == rows_ && board.columns() == columns_ && board.rules().wrap == rules_.wrap &&
               board.rules().pattern == rules_.pattern && board.holes() == holes_;
    }

    [[nodiscard]] std::size_t bytes() const {
        std::size_t words = GridAccess::words(BoardAccess::shape(rules_.pattern).matrix).size();
        for (const gf2::KernelPart& part : parts_) words += part.patterns.rows() * part.patterns.stride();
        return system_.bytes() + sizeof(gf2::Word) * words;
    }

    [[nodiscard]] Attempt solve(Grid change) const override {
        gf2::Bits right_side(gf2::words_for(system_.size()));
        for (std::size_t number = numbering_.first_tile; number < system_.size(); ++number) {
            right_side[number / 64] |= marked(change, number) << (number % 64);
        }
        gf2::SparseSystem::Outcome outcome = system_.solve(right_side);
        if (!gf2::is_zero(outcome.syndrome)) return {.syndrome = std::move(outcome.syndrome)};
        return {.taps = grid_of(outcome.solution)};
    }

    [[nodiscard]] Grid witness(gf2::BitsView choice) const override { return grid_of(system_.contradiction(choice)); }

    [[nodiscard]] std::span<const int> part_nullities() const noexcept override { return nullities_; }

    [[nodiscard]] std::unique_ptr<gf2::Coset> coset(std::size_t part, const Grid& taps) const override {
        const std::vector<std::uint32_t>& unknowns = parts_[part].unknowns;
        gf2::Bits known(gf2::words_for(unknowns.size()));
        for (std::size_t index = 0; index < unknowns.size(); ++index) {
            known[index / 64] |= marked(taps, unknowns[index]) << (index % 64);
        }
        return std::make_unique<gf2::StoredCoset>(parts_[part].patterns, classes_[part], std::move(known));
    }

    void add_quiet(std::size_t part, gf2::BitsView choice, Grid& taps) const override {
        gf2::Bits pattern(parts_[part].patterns.stride());
        parts_[part].patterns.add_rows(choice, pattern);
        gf2::for_each_one(pattern, [&](std::size_t index) { toggle(taps, parts_[part].unknowns[index]); });
    }

private:
    [[nodiscard]] Position tile(std::size_t number) const { return numbering_.tiles[number - numbering_.first_tile]; }

    [[nodiscard]] gf2::Word marked(const Grid& grid, std::size_t number) const {
        return (GridAccess::row(grid, tile(number).row)[tile(number).column / 64] >> (tile(number).column % 64)) & 1U;
    }

    void toggle(Grid& grid, std::size_t number) const {
        gf2::flip({GridAccess::row(grid, tile(number).row), GridAccess::stride(grid)}, tile(number).column);
    }

    [[nodiscard]] Grid grid_of(gf2::BitsView numbers) const {
        Grid grid(rows_, columns_);
        gf2::for_each_one(numbers, [&](std::size_t number) {
            if (number >= numbering_.first_tile) toggle(grid, number);
        });
        return grid;
    }

    int rows_;
    int columns_;
    Rules rules_;
    Grid holes_;
    Numbering numbering_;
    gf2::SparseSystem system_;
    std::vector<gf2::KernelPart> parts_;
    std::vector<int> nullities_;
    std::vector<std::vector<std::uint8_t>> classes_;
};

}  // namespace

std::shared_ptr<const Equations> general_equations(const Board& board) {
    constexpr std::size_t most_bytes_kept = std::size_t{32} << 20U;
    thread_local std::shared_ptr<const GeneralEquations> last;
    if (last && last->serves(board)) return last;
    auto equations = std::make_shared<const GeneralEquations>(board);
    last = equations->bytes() <= most_bytes_kept ? equations : nullptr;
    return equations;
}

}  // namespace fewest::taps

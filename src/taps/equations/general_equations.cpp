// Two colours under any other rules than the classic ones: translates between grids and a sparse system.
#include <utility>
#include <vector>

#include "core/grid_access.hpp"
#include "gf2/algebra/kernel_parts.hpp"
#include "gf2/stored_coset.hpp"
#include "taps/equations/equations.hpp"
#include "taps/equations/incidence.hpp"

namespace fewest::taps {
namespace {

gf2::Word mark_at(const Grid& grid, Position square) {
    return (GridAccess::row(grid, square.row)[square.column / 64] >> (square.column % 64)) & 1U;
}

void toggle(Grid& grid, Position square) {
    gf2::flip({GridAccess::row(grid, square.row), GridAccess::stride(grid)}, square.column);
}

class GeneralEquations final : public Equations {
public:
    explicit GeneralEquations(const Board& board)
        : no_tiles_(board.rows(), board.columns()),
          no_moves_(board.move_rows(), board.move_columns()),
          numbering_(number_tiles(board)),
          system_(incidence_of(board, numbering_)),
          parts_(gf2::kernel_parts(system_, numbering_.helpers)) {
        for (const gf2::KernelPart& part : parts_) {
            nullities_.push_back(static_cast<int>(part.patterns.rows()));
            classes_.emplace_back();
            for (const std::uint32_t unknown : part.unknowns) {
                classes_.back().push_back(class_of(move(unknown).row, move(unknown).column));
            }
        }
    }

    [[nodiscard]] std::size_t bytes() const {
        std::size_t words = 0;
        for (const gf2::KernelPart& part : parts_) words += part.patterns.rows() * part.patterns.stride();
        return system_.bytes() + sizeof(gf2::Word) * words;
    }

    [[nodiscard]] Attempt solve(Grid change) const override {
        gf2::Bits right_side(gf2::words_for(system_.equations()));
        std::size_t number = numbering_.helpers;
        for (const Position tile : numbering_.tiles) {
            right_side[number / 64] |= mark_at(change, tile) << (number % 64);
            ++number;
        }
        gf2::SparseSystem::Outcome outcome = system_.solve(right_side);
        if (!gf2::is_zero(outcome.syndrome)) return {.syndrome = std::move(outcome.syndrome)};
        return {.taps = marked(no_moves_, numbering_.moves, outcome.solution)};
    }

    [[nodiscard]] Grid witness(gf2::BitsView choice) const override {
        return marked(no_tiles_, numbering_.tiles, system_.contradiction(choice));
    }

    [[nodiscard]] std::span<const int> part_nullities() const noexcept override { return nullities_; }

    [[nodiscard]] std::unique_ptr<gf2::Coset> coset(std::size_t part, const Grid& taps,
                                                    std::span<const std::int32_t> weights) const override {
        const std::vector<std::uint32_t>& unknowns = parts_[part].unknowns;
        gf2::Bits known(gf2::words_for(unknowns.size()));
        std::vector<std::int32_t> own_weights;
        for (std::size_t index = 0; index < unknowns.size(); ++index) {
            const Position place = move(unknowns[index]);
            known[index / 64] |= mark_at(taps, place) << (index % 64);
            if (!weights.empty()) own_weights.push_back(weights[place.row * taps.columns() + place.column]);
        }
        return std::make_unique<gf2::StoredCoset>(parts_[part].patterns, classes_[part], std::move(known),
                                                  std::move(own_weights));
    }

    void add_quiet(std::size_t part, gf2::BitsView choice, Grid& taps) const override {
        gf2::Bits pattern(parts_[part].patterns.stride());
        parts_[part].patterns.add_rows(choice, pattern);
        gf2::for_each_one(pattern, [&](std::size_t index) { toggle(taps, move(parts_[part].unknowns[index])); });
    }

    [[nodiscard]] std::size_t place_of(std::size_t part, std::size_t position) const override {
        const Position place = move(parts_[part].unknowns[position]);
        return static_cast<std::size_t>(place.row) * no_moves_.columns() + place.column;
    }

private:
    [[nodiscard]] Position move(std::size_t unknown) const { return numbering_.moves[unknown - numbering_.helpers]; }

    [[nodiscard]] Grid marked(Grid grid, const std::vector<Position>& squares, gf2::BitsView numbers) const {
        gf2::for_each_one(numbers, [&](std::size_t number) {
            if (number >= numbering_.helpers) toggle(grid, squares[number - numbering_.helpers]);
        });
        return grid;
    }

    Grid no_tiles_;
    Grid no_moves_;
    Numbering numbering_;
    gf2::SparseSystem system_;
    std::vector<gf2::KernelPart> parts_;
    std::vector<int> nullities_;
    std::vector<std::vector<std::uint8_t>> classes_;
};

}  // namespace

std::shared_ptr<const Equations> general_equations(const Board& board) { return system_for<GeneralEquations>(board); }

}  // namespace fewest::taps

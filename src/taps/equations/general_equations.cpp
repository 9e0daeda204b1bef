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
    GeneralEquations(const Board& board, const gf2::Allowance& allowance)
        : no_tiles_(board.rows(), board.columns()),
          no_moves_(board.move_rows(), board.move_columns()),
          numbering_(number_tiles(board)),
          system_(incidence_of(board, numbering_, allowance), allowance) {}

    // With the parts, at their largest.
    [[nodiscard]] std::uint64_t bytes() const {
        return 2 * system_.bytes() + std::uint64_t{system_.nullity()} * system_.unknowns() / 8;
    }

    void divide(const gf2::Allowance& allowance) const override {
        if (!parts_.empty() || system_.nullity() == 0) return;
        std::vector<Part> parts;
        std::vector<int> nullities;
        for (gf2::KernelPart& kernel : gf2::kernel_parts(system_, numbering_.helpers, allowance)) {
            nullities.push_back(static_cast<int>(kernel.patterns.rows()));
            Part& part = parts.emplace_back(Part{std::move(kernel)});
            for (const std::uint32_t unknown : part.unknowns)
                part.classes.push_back(class_of(move(unknown).row, move(unknown).column));
            if (nullities.back() >= fewest_for_structure())
                part.structure = std::make_unique<modular::Structure>(find_structure(part, allowance));
        }
        parts_ = std::move(parts);
        nullities_ = std::move(nullities);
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
        return std::make_unique<gf2::StoredCoset>(parts_[part].patterns, parts_[part].classes, std::move(known),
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

    [[nodiscard]] std::unique_ptr<modular::Coset> digits_of(std::size_t part, const gf2::Coset& coset) const override {
        if (!parts_[part].structure) return nullptr;
        const auto word_of = [&coset](gf2::BitsView choice) {
            std::vector<double> ones(static_cast<std::size_t>(coset.length()));
            gf2::count_ones_at(coset, std::vector<gf2::Bits>{gf2::Bits(choice.begin(), choice.end())}, ones);
            return modular::Digits(ones.begin(), ones.end());
        };
        modular::Coset digits{.structure = parts_[part].structure.get(), .known = word_of({}), .from_name = word_of};
        digits.to_name = [this, part, known = digits.known](modular::DigitsView word) {
            return choice_between(parts_[part], known, word);
        };
        return std::make_unique<modular::Coset>(std::move(digits));
    }

private:
    struct Part : gf2::KernelPart {
        std::vector<std::uint8_t> classes{};
        std::unique_ptr<modular::Structure> structure{};
    };

    // A split with no options is no match for the transform.
    [[nodiscard]] modular::Structure find_structure(const Part& part, const gf2::Allowance& allowance) const {
        std::vector<modular::Digits> patterns;
        const bool splits = no_moves_.rows() > 1 && modular::may_split(part.patterns.rows(), part.unknowns.size());
        for (std::size_t row = 0; splits && row < part.patterns.rows(); ++row) {
            modular::Digits& pattern = patterns.emplace_back(part.unknowns.size());
            gf2::for_each_one(part.patterns[row], [&](std::size_t position) { pattern[position] = 1; });
        }
        modular::Structure structure =
            structure_of(system_.incidence(), numbering_, part.unknowns, 2, patterns, allowance);
        if (structure.split && !structure.split->has_options()) structure.split.reset();
        return structure;
    }

    // A pattern is chosen if its own unknown changes. A helper changes as the moves in the equation that defines it do.
    [[nodiscard]] gf2::Bits choice_between(const Part& part, modular::DigitsView from, modular::DigitsView to) const {
        gf2::Bits changed(gf2::words_for(system_.unknowns()));
        for (std::size_t position = 0; position < from.size(); ++position) {
            if (from[position] == to[position]) continue;
            gf2::flip(changed, part.unknowns[position]);
            for (const std::uint32_t equation : system_.incidence()[part.unknowns[position]]) {
                if (equation < numbering_.helpers) gf2::flip(changed, equation);
            }
        }
        gf2::Bits choice(gf2::words_for(part.own_unknowns.size()));
        for (std::size_t pattern = 0; pattern < part.own_unknowns.size(); ++pattern) {
            if (gf2::bit(changed, part.own_unknowns[pattern])) gf2::flip(choice, pattern);
        }
        return choice;
    }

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
    // Only the thread that made the equations divides them.
    mutable std::vector<Part> parts_;
    mutable std::vector<int> nullities_;
};

}  // namespace

std::shared_ptr<const Equations> general_equations(const Board& board, const gf2::Allowance& allowance) {
    return system_for<GeneralEquations>(board, allowance);
}

}  // namespace fewest::taps

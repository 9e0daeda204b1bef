// The independent parts of a board's solutions, each with the searches that suit it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <fewest/taps.hpp>

#include "gf2/search.hpp"
#include "taps/equations/colour_equations.hpp"
#include "taps/equations/equations.hpp"

namespace fewest::gf2 {
struct Census;
}

namespace fewest::taps {

/// The solutions that differ from the first only on some moves, which no other part changes.
class Part {
public:
    virtual ~Part() = default;

    /// The first solution, and what its moves in this part cost.
    [[nodiscard]] virtual gf2::Standing first() const = 0;
    virtual Ending run_stage(gf2::Stage stage, int sharers, gf2::Search& search) const = 0;
    [[nodiscard]] virtual Ending take_census(gf2::Census& census, Watch& watch) const = 0;
    /// Changes a solution that has the first one's moves in this part. With digits, it leaves the grid alone.
    virtual void apply(gf2::BitsView choice, Result& solution) const = 0;

    /// The number of its moves, and the place of each in a solution.
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual std::size_t place_of(std::size_t move) const = 0;
    /// Adds 1 to the count of each of its moves for each of up to 64 choices that makes it.
    virtual void count_moves(std::span<const gf2::Bits> choices, std::span<double> counts) const = 0;
};

/// All arguments must outlive the part. The second kind may have any number of colours, and no patterns.
[[nodiscard]] std::unique_ptr<Part> two_colour_part(const Equations& equations, std::size_t index, const Board& board,
                                                    const Result& first);
[[nodiscard]] std::unique_ptr<Part> digit_part(const ColourEquations::Part& part, const Board& board,
                                               const Result& first);

}  // namespace fewest::taps

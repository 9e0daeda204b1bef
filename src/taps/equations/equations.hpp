// The linear algebra of two colours, for one size and its rules: one equation a tile, one unknown a move.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <fewest/taps.hpp>

#include "gf2/coset.hpp"
#include "modular/coset.hpp"

namespace fewest::taps {

/// Tiles by the parity of row and column. The pair search pairs (even, even) with (odd, odd), and the other two.
constexpr std::uint8_t class_of(int row, int column) noexcept { return 2 * ((row + column) % 2) + row % 2; }

/// The quiet patterns fall into parts that share no tile, so each part's minimum can be sought alone.
class Equations {
public:
    virtual ~Equations() = default;

    struct Attempt {
        Grid taps{};
        /// All 0 if the taps make the change. Entry i says whether basic witness i holds an odd number of its tiles.
        gf2::Bits syndrome{};
    };
    [[nodiscard]] virtual Attempt solve(Grid change) const = 0;
    /// The sum of the chosen basic witnesses: tiles of which every tap flips an even number.
    [[nodiscard]] virtual Grid witness(gf2::BitsView choice) const = 0;

    /// Finds the parts, which a first solution does not need. The members below are for use after it.
    virtual void divide(const gf2::Allowance& /*allowance*/) const {}
    /// The number of independent quiet patterns in each part; none is 0.
    [[nodiscard]] virtual std::span<const int> part_nullities() const noexcept = 0;
    /// The solutions that differ from `taps` only in one part, seen on its tiles.
    /// The equations and the arguments must outlive the coset. `weights` may be empty.
    [[nodiscard]] virtual std::unique_ptr<gf2::Coset> coset(std::size_t part, const Grid& taps,
                                                            std::span<const std::int32_t> weights) const = 0;
    virtual void add_quiet(std::size_t part, gf2::BitsView choice, Grid& taps) const = 0;
    /// Where a position of a part's coset lies in a solution, row by row.
    [[nodiscard]] virtual std::size_t place_of(std::size_t part, std::size_t position) const = 0;
    /// The same coset as digits, if the part has a structure that is worth a look.
    [[nodiscard]] virtual std::unique_ptr<modular::Coset> digits_of(std::size_t /*part*/,
                                                                    const gf2::Coset& /*coset*/) const {
        return nullptr;
    }
};

/// For `plus` without holes or wrapping, by polynomials. The cost grows with the area and the square of `columns`.
[[nodiscard]] std::shared_ptr<const Equations> classic_equations(int rows, int columns);
/// For any rules, by elimination.
[[nodiscard]] std::shared_ptr<const Equations> general_equations(const Board& board,
                                                                 const gf2::Allowance& allowance = {});

/// Whether a classic board is so wide that it should be transposed first.
constexpr bool is_wide(int rows, int columns) noexcept { return columns > 64 && columns > 4 * rows; }
[[nodiscard]] Grid transposed(const Grid& grid);

}  // namespace fewest::taps

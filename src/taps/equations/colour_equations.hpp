// More than two colours: translates between boards and a sparse system modulo their number.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "modular/algebra/sparse_system.hpp"
#include "modular/coset.hpp"
#include "taps/equations/incidence.hpp"

namespace fewest::taps {

/// Turns and witnesses have a digit a square, and taps a digit for each place in a solution.
class ColourEquations {
public:
    ColourEquations(const Board& board, const gf2::Allowance& allowance);

    /// With the parts, at their largest.
    [[nodiscard]] std::uint64_t bytes() const noexcept;

    [[nodiscard]] std::optional<modular::Digits> solve(modular::DigitsView turns) const;
    /// For a board with this wiring that can reach none of its goals.
    [[nodiscard]] modular::Digits witness(const Board& board, const gf2::Allowance& allowance) const;

    /// The quiet patterns, as in `modular::SparseSystem`.
    [[nodiscard]] std::size_t nullity() const noexcept { return system_.nullity(); }
    [[nodiscard]] int quiet_order(std::size_t index) const noexcept { return system_.kernel_order(index); }
    [[nodiscard]] modular::Digits quiet_pattern(std::size_t index) const {
        return taps_of(system_.kernel_vector(index));
    }

    /// The quiet patterns fall into parts that share no move.
    struct Part {
        /// The place in a solution of each of its positions.
        std::vector<std::size_t> places;
        std::vector<modular::Digits> patterns;
        std::optional<modular::Chain> chain{};
        modular::Structure structure{};
    };
    /// Finds them, which a first solution does not need. Only the thread that made the equations may.
    void divide(gf2::Allowance allowance) const;
    [[nodiscard]] const std::vector<Part>& parts() const noexcept { return parts_; }

private:
    [[nodiscard]] modular::Digits right_side_of(modular::DigitsView turns) const;
    [[nodiscard]] modular::Digits taps_of(modular::DigitsView unknowns) const;
    [[nodiscard]] std::size_t place_of(std::size_t unknown) const noexcept;

    int colours_;
    int columns_;
    int move_columns_;
    std::size_t places_;
    Numbering numbering_;
    modular::SparseSystem system_;
    mutable std::vector<Part> parts_;
};

}  // namespace fewest::taps

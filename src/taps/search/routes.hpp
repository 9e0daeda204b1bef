// All solutions of a board, under any rules: for each goal that can be reached, one solution and the ways to vary it.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <vector>

#include <fewest/taps.hpp>

#include "taps/search/parts.hpp"

namespace fewest::taps {

/// What a first solution may take whatever the limits say. A basis of the quiet patterns may take half those bytes.
inline Tunable<double> grace_seconds{0.25};
inline Tunable<double> grace_bytes{0x1p25};

/// The options must outlive it.
[[nodiscard]] gf2::Allowance allowance_for_first(const Options& options);

struct Route {
    int goal = 0;
    /// Only its solution and digits are set. The parts may read it.
    Result first{};
    /// Its cost: without weights, its count.
    std::int64_t cost = 0;
    /// Proven already.
    std::int64_t lower_bound = 0;
    std::vector<std::unique_ptr<Part>> parts{};
};

/// The board must outlive it.
class Routes {
public:
    /// Finds the first solutions, or a witness. Throws `Stopped` if `stop` or the memory limit ends that.
    Routes(const Board& board, const Options& options);
    Routes(const Routes&) = delete;
    Routes& operator=(const Routes&) = delete;
    ~Routes() = default;

    /// The board that the routes are for. It may be the given one transposed.
    [[nodiscard]] const Board& board() const noexcept { return transposed_ ? *transposed_ : *given_; }
    [[nodiscard]] const Board& given() const noexcept { return *given_; }
    /// Where a place in a route's solution lies in one for the given board.
    [[nodiscard]] std::size_t given_place(std::size_t place) const noexcept {
        return transposed_ ? place % given_->rows() * given_->columns() + place / given_->rows() : place;
    }
    /// None if the board is unsolvable.
    [[nodiscard]] std::list<Route>& all() noexcept { return routes_; }
    [[nodiscard]] Result unsolvable();
    /// Gives the routes their parts, unless it is stopped. Short of memory for a basis, each has all moves as one part.
    [[nodiscard]] Ending divide(Watch& watch);
    [[nodiscard]] bool lacks_basis() const noexcept { return all_moves_ != nullptr; }

    /// Completes a solution that parts were applied to, as a result for the given board.
    [[nodiscard]] Result finished(Result solution, std::int64_t lower_bound) const;

private:
    void find_with_two_colours(const gf2::Allowance& allowance);
    void find_with_more_colours(const gf2::Allowance& allowance);

    const Board* given_;
    std::unique_ptr<Board> transposed_;
    /// What the parts refer to: one of the first two, and the third in place of a basis.
    std::shared_ptr<const Equations> equations_;
    std::shared_ptr<const ColourEquations> colour_equations_;
    std::unique_ptr<ColourEquations::Part> all_moves_;
    std::list<Route> routes_;
    Result witness_{.status = Status::unsolvable};
};

}  // namespace fewest::taps

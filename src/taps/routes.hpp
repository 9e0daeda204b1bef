// All solutions of a board, under any rules: for each goal that can be reached, one solution and the ways to vary it.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <span>
#include <vector>

#include <fewest/taps.hpp>

#include "gf2/search.hpp"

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
    explicit Routes(const Board& board);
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

    /// Completes a solution that parts were applied to, as a result for the given board.
    [[nodiscard]] Result finished(Result solution, std::int64_t lower_bound) const;

private:
    void find_with_two_colours();
    void find_with_more_colours();

    const Board* given_;
    std::unique_ptr<Board> transposed_;
    /// What the parts refer to.
    std::shared_ptr<const void> equations_;
    std::list<Route> routes_;
    Result witness_{.status = Status::unsolvable};
};

}  // namespace fewest::taps

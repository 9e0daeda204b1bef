// A board with a given minimum: scramble the goal with that many taps, and climb if a shorter solution exists.
//
// Undoing one tap raises the minimum by at most 1, so a walk that never lets it fall cannot step over the par. Under
// weights or a symmetry the steps are longer, and the walk takes those that lead no further from the par.
//
// A seed must give the same boards in every release. So they depend only on the generator and on proven minima, never
// on which solution a search returns, and neither the order of the draws nor the length of a climb may ever change.
// Nor may the number of solves after which the generator turns to the hardest boards.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include <fewest/taps.hpp>

#include "core/random.hpp"
#include "taps/generate/symmetry.hpp"

namespace fewest::taps {

class Climber {
public:
    /// The minimum of a board; `unsolvable`; or nothing, to give up.
    using Measure = std::function<std::optional<std::int64_t>(const Board&)>;
    static constexpr std::int64_t unsolvable = -1;

    /// The shape must outlive it.
    Climber(const Board& shape, const GenerateOptions& options);

    /// One try. If it gives a board, that is the one that was measured last.
    [[nodiscard]] std::optional<Board> attempt(std::int64_t par, const Measure& measure);
    /// A goal with each move undone so many times, by its place in a solution.
    [[nodiscard]] Board undone(std::span<const std::uint8_t> taps);
    /// Random colours, with the symmetry.
    [[nodiscard]] Board painted();

private:
    [[nodiscard]] Board solved();
    [[nodiscard]] Board scrambled(std::int64_t par);
    /// Valid until the next draw.
    [[nodiscard]] const Orbit& draw_moves();
    void paint(Board& board, const Orbit& tiles);
    /// Makes each move so many times.
    void turn(Board& board, const Orbit& moves, int times);

    const Board* shape_;
    Random random_;
    std::optional<Orbits> orbits_;
    std::int64_t move_count_;
    std::uint64_t attempts_ = 0;
    Orbit drawn_{Position{}};
    std::vector<Position> turned_;
};

[[nodiscard]] std::int64_t move_count(const Board& board);

}  // namespace fewest::taps

#include "taps/search/routes.hpp"

#include <algorithm>
#include <chrono>
#include <new>
#include <numeric>
#include <utility>

#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/replay.hpp"
#include "taps/search/packing.hpp"

namespace fewest::taps {
namespace {

// A choice of basic witnesses that is odd on two syndromes, neither 0: one that serves both, or else one for each.
gf2::Bits refuting_choice(const gf2::Bits& first, const gf2::Bits& second) {
    gf2::Bits choice(first.size());
    const auto choose_lowest = [&](const gf2::Bits& among) {
        const auto word = std::find_if(among.begin(), among.end(), [](gf2::Word bits) { return bits != 0; });
        if (word != among.end()) choice[word - among.begin()] |= *word & -*word;
        return word != among.end();
    };
    gf2::Bits both = first;
    for (std::size_t index = 0; index < both.size(); ++index) both[index] &= second[index];
    if (!choose_lowest(both)) {
        choose_lowest(first);
        choose_lowest(second);
    }
    return choice;
}

Board transposed(const Board& board) {
    Board tall(taps::transposed(board.black()), board.rules());
    if (const Grid* picture = BoardAccess::goal_picture(board)) tall.set_goal(taps::transposed(*picture));
    const std::span<const std::int32_t> weights = board.weights();
    std::vector<std::int32_t> turned(weights.size());
    for (std::size_t index = 0; index < weights.size(); ++index) {
        turned[index % board.columns() * board.rows() + index / board.columns()] = weights[index];
    }
    tall.set_weights(std::move(turned));
    return tall;
}

std::unique_ptr<ColourEquations::Part> all_moves_of(const Board& board, const gf2::Allowance& allowance) {
    const Numbering numbering = number_tiles(board);
    auto part = std::make_unique<ColourEquations::Part>();
    for (const Position move : numbering.moves)
        part->places.push_back(static_cast<std::size_t>(move.row) * board.move_columns() + move.column);
    std::vector<std::uint32_t> unknowns(numbering.moves.size());
    std::iota(unknowns.begin(), unknowns.end(), numbering.helpers);
    part->structure = structure_of(incidence_of(board, numbering, allowance), numbering, unknowns,
                                   board.rules().colours, {}, allowance);
    return part;
}

// Whether a step fits in the time and memory that it has.
template <class Step>
bool fits(Step step) {
    try {
        step();
        return true;
    } catch (const Stopped&) {
        return false;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

}  // namespace

gf2::Allowance allowance_for_first(const Options& options) {
    const auto stop = [&options, start = std::chrono::steady_clock::now()] {
        return options.stop &&
               std::chrono::steady_clock::now() - start >= std::chrono::duration<double>(grace_seconds()) &&
               options.stop();
    };
    return {stop, std::max(static_cast<double>(Watch(options).memory_limit()), grace_bytes())};
}

Routes::Routes(const Board& board, const Options& options) : given_(&board) {
    if (BoardAccess::is_classic(board) && is_wide(board.rows(), board.columns())) {
        transposed_ = std::make_unique<Board>(transposed(board));
    }
    if (board.rules().colours == 2) {
        find_with_two_colours(allowance_for_first(options));
    } else {
        find_with_more_colours(allowance_for_first(options));
    }
}

void Routes::find_with_two_colours(const gf2::Allowance& allowance) {
    const Board& board = this->board();
    equations_ = BoardAccess::is_classic(board) ? classic_equations(board.rows(), board.columns())
                                                : general_equations(board, allowance);
    std::vector<gf2::Bits> syndromes;
    for (int goal = 0; goal < goal_count(board); ++goal) {
        Grid change = change_to(board, goal);
        const std::int64_t bound = counting_bound(board, count_of(change));
        Equations::Attempt attempt = equations_->solve(std::move(change));
        if (!gf2::is_zero(attempt.syndrome)) {
            syndromes.push_back(std::move(attempt.syndrome));
            continue;
        }
        Route& route = routes_.emplace_back(
            Route{.goal = goal, .first = {.solution = std::move(attempt.taps)}, .lower_bound = bound});
        route.cost = cost_of(board, route.first);
    }
    if (routes_.empty()) witness_.witness = equations_->witness(refuting_choice(syndromes.front(), syndromes.back()));
}

void Routes::find_with_more_colours(const gf2::Allowance& allowance) {
    const Board& board = this->board();
    colour_equations_ = system_for<ColourEquations>(board, allowance);
    for (int goal = 0; goal < goal_count(board); ++goal) {
        const modular::Digits turns = turns_to(board, goal);
        std::optional<modular::Digits> taps = colour_equations_->solve(turns);
        if (!taps) continue;
        Route& route = routes_.emplace_back(Route{.goal = goal, .lower_bound = counting_bound(board, count_of(turns))});
        route.first.solution = BoardAccess::marks_of(*taps, board.move_rows(), board.move_columns());
        route.first.digits = std::move(*taps);
        route.cost = cost_of(board, route.first);
    }
    if (!routes_.empty()) return;
    witness_.digits = colour_equations_->witness(board, allowance);
    witness_.witness = BoardAccess::marks_of(witness_.digits, board.rows(), board.columns());
}

Ending Routes::divide(Watch& watch) {
    // The searches need the other half, and could do nothing with a basis of over a gigabyte.
    const double bytes = std::clamp(static_cast<double>(watch.memory_limit()) / 2, grace_bytes() / 2, 0x1p30);
    const auto stop = [&] { return watch.poll(); };
    if (!fits([&] { equations_ ? equations_->divide({stop, bytes}) : colour_equations_->divide({stop, bytes}); })) {
        if (watch.stopped() || !fits([&] { all_moves_ = all_moves_of(board(), {stop, std::max(bytes, 0x1p24)}); })) {
            return watch.stopped() ? Ending::stopped : Ending::out_of_memory;
        }
    }
    for (Route& route : routes_) {
        if (all_moves_) {
            route.parts.push_back(digit_part(*all_moves_, board(), route.first));
        } else if (colour_equations_) {
            for (const ColourEquations::Part& part : colour_equations_->parts())
                route.parts.push_back(digit_part(part, board(), route.first));
        } else {
            for (std::size_t index = 0; index < equations_->part_nullities().size(); ++index) {
                route.parts.push_back(two_colour_part(*equations_, index, board(), route.first));
            }
        }
    }
    return Ending::finished;
}

Result Routes::unsolvable() {
    if (transposed_) witness_.witness = taps::transposed(witness_.witness);
    witness_.scale = given_->weight_scale();
    return std::move(witness_);
}

Result Routes::finished(Result solution, std::int64_t lower_bound) const {
    if (transposed_) solution.solution = taps::transposed(solution.solution);
    if (!solution.digits.empty()) {
        solution.solution = BoardAccess::marks_of(solution.digits, given_->move_rows(), given_->move_columns());
    }
    solution.count = count_of(solution);
    if (BoardAccess::has_weights(*given_)) {
        solution.cost = cost_of(*given_, solution);
        solution.cost_bound = lower_bound;
        solution.scale = given_->weight_scale();
    } else {
        solution.lower_bound = lower_bound;
    }
    solution.status = solution.cost.value_or(solution.count) == lower_bound ? Status::optimal : Status::stopped;
    return solution;
}

}  // namespace fewest::taps

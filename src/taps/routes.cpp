#include "taps/routes.hpp"

#include <algorithm>
#include <utility>

#include "gf2/lightest.hpp"
#include "modular/lightest.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/equations/colour_equations.hpp"
#include "taps/equations/equations.hpp"
#include "taps/packing.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {
namespace {

class TwoColourPart final : public Part {
public:
    TwoColourPart(const Equations& equations, std::size_t index, const Grid& taps,
                  std::span<const std::int32_t> weights)
        : equations_(&equations), index_(index), coset_(equations.coset(index, taps, weights)) {}

    [[nodiscard]] gf2::Standing first() const override {
        const gf2::Bits none(gf2::words_for(coset_->dimension()));
        return {none, coset_->weigh(none)};
    }
    Ending run_stage(gf2::Stage stage, int sharers, gf2::Search& search) const override {
        return gf2::run_stage(*coset_, stage, sharers, search);
    }
    [[nodiscard]] Ending take_census(gf2::Census& census, Watch& watch) const override {
        return gf2::take_census(*coset_, census, watch);
    }
    void apply(gf2::BitsView choice, Result& solution) const override {
        if (!gf2::is_zero(choice)) equations_->add_quiet(index_, choice, solution.solution);
    }
    [[nodiscard]] std::size_t size() const override { return static_cast<std::size_t>(coset_->length()); }
    [[nodiscard]] std::size_t place_of(std::size_t move) const override { return equations_->place_of(index_, move); }
    void count_moves(std::span<const gf2::Bits> choices, std::span<double> counts) const override {
        gf2::count_ones_at(*coset_, choices, counts);
    }

private:
    const Equations* equations_;
    std::size_t index_;
    std::unique_ptr<gf2::Coset> coset_;
};

class ColourPart final : public Part {
public:
    ColourPart(const ColourEquations::Part& part, modular::DigitsView taps, std::span<const std::int32_t> weights)
        : places_(part.places), coset_{&part.patterns, &part.chain} {
        for (const std::size_t place : places_) {
            coset_.known.push_back(taps[place]);
            if (!weights.empty()) coset_.weights.push_back(weights[place]);
        }
    }

    [[nodiscard]] gf2::Standing first() const override {
        return {modular::packed(coset_.known), coset_.weigh(coset_.known)};
    }
    Ending run_stage(gf2::Stage stage, int sharers, gf2::Search& search) const override {
        return modular::run_stage(coset_, stage, sharers, search);
    }
    [[nodiscard]] Ending take_census(gf2::Census& census, Watch& watch) const override {
        return modular::take_census(coset_, census, watch);
    }
    void apply(gf2::BitsView choice, Result& solution) const override {
        const modular::Digits word = modular::unpacked(choice, places_.size());
        for (std::size_t index = 0; index < word.size(); ++index) solution.digits[places_[index]] = word[index];
    }
    [[nodiscard]] std::size_t size() const override { return places_.size(); }
    [[nodiscard]] std::size_t place_of(std::size_t move) const override { return places_[move]; }
    void count_moves(std::span<const gf2::Bits> choices, std::span<double> counts) const override {
        for (const gf2::Bits& choice : choices) {
            const modular::Digits word = modular::unpacked(choice, size());
            for (std::size_t move = 0; move < size(); ++move) counts[move] += word[move] != 0 ? 1 : 0;
        }
    }

private:
    std::span<const std::size_t> places_;
    modular::Coset coset_;
};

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

}  // namespace

Routes::Routes(const Board& board) : given_(&board) {
    if (BoardAccess::is_classic(board) && is_wide(board.rows(), board.columns())) {
        transposed_ = std::make_unique<Board>(transposed(board));
    }
    if (board.rules().colours == 2) {
        find_with_two_colours();
    } else {
        find_with_more_colours();
    }
}

void Routes::find_with_two_colours() {
    const Board& board = this->board();
    const std::shared_ptr<const Equations> equations =
        BoardAccess::is_classic(board) ? classic_equations(board.rows(), board.columns()) : general_equations(board);
    equations_ = equations;
    std::vector<gf2::Bits> syndromes;
    for (int goal = 0; goal < goal_count(board); ++goal) {
        Grid change = change_to(board, goal);
        const std::int64_t bound = counting_bound(board, count_of(change));
        Equations::Attempt attempt = equations->solve(std::move(change));
        if (!gf2::is_zero(attempt.syndrome)) {
            syndromes.push_back(std::move(attempt.syndrome));
            continue;
        }
        Route& route = routes_.emplace_back(
            Route{.goal = goal, .first = {.solution = std::move(attempt.taps)}, .lower_bound = bound});
        route.cost = cost_of(board, route.first);
        for (std::size_t index = 0; index < equations->part_nullities().size(); ++index) {
            route.parts.push_back(
                std::make_unique<TwoColourPart>(*equations, index, route.first.solution, board.weights()));
        }
    }
    if (routes_.empty()) witness_.witness = equations->witness(refuting_choice(syndromes.front(), syndromes.back()));
}

void Routes::find_with_more_colours() {
    const Board& board = this->board();
    const std::shared_ptr<const ColourEquations> equations = system_for<ColourEquations>(board);
    equations_ = equations;
    for (int goal = 0; goal < goal_count(board); ++goal) {
        const modular::Digits turns = turns_to(board, goal);
        std::optional<modular::Digits> taps = equations->solve(turns);
        if (!taps) continue;
        Route& route = routes_.emplace_back(Route{.goal = goal, .lower_bound = counting_bound(board, count_of(turns))});
        route.first.solution = BoardAccess::marks_of(*taps, board.move_rows(), board.move_columns());
        route.first.digits = std::move(*taps);
        route.cost = cost_of(board, route.first);
        for (const ColourEquations::Part& part : equations->parts()) {
            route.parts.push_back(std::make_unique<ColourPart>(part, route.first.digits, board.weights()));
        }
    }
    if (!routes_.empty()) return;
    witness_.digits = equations->witness(board);
    witness_.witness = BoardAccess::marks_of(witness_.digits, board.rows(), board.columns());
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

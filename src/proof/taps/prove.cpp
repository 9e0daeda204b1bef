#include "proof/taps/prove.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <string>

#include "proof/taps/relations.hpp"

namespace fewest::proof {
namespace {

// The walk has 2^nullity steps. Past this, no limit could allow their text.
constexpr int highest_nullity = 26;

class TapsProver {
public:
    TapsProver(const TapsModel& model, Text& text, Budget& budget)
        : model_(model), text_(text), budget_(budget), log_(text, 2 * std::ssize(model.tiles)) {}

    void prove_unsolvable(const Grid& witness) {
        std::vector<int> tiles;
        for (int tile = 0; tile < std::ssize(model_.tiles); ++tile) {
            if (witness.at(model_.tiles[tile].row, model_.tiles[tile].column)) tiles.push_back(tile);
        }
        log_.conclude_unsolvable(derive_parity(tiles));
    }

    void prove_minimum(const Grid& solution) {
        std::vector<bool> made;
        std::int64_t minimum = 0;
        for (const TapsModel::Move& move : model_.moves) {
            made.push_back(solution.at(move.row, move.column));
            minimum += made.back() ? move.weight : 0;
        }
        log_.conclude(minimum, minimum == 0 ? no_row : derive_bound(minimum), [&] { write_solution(made); });
    }

private:
    RowId derive_bound(std::int64_t minimum) {
        const Relations relations(model_, budget_);
        const std::vector<int>& free_moves = relations.free_moves();
        const auto nullity = static_cast<int>(free_moves.size());
        if (nullity > highest_nullity) {
            throw Obstacle("it would go through all 2^" + std::to_string(nullity) + " solutions");
        }
        budget_.afford(std::ldexp(8.0 * nullity, nullity));
        for (int relation = 0; relation < relations.size(); ++relation) {
            derive_parity(relations.tiles_of(relation, budget_));
        }

        // To cost less than the minimum, the moves that are not made must weigh more than the rest.
        std::int64_t total = 0;
        for (const TapsModel::Move& move : model_.moves) total += move.weight;
        const auto unmade_moves = [&](bool negated) {
            for (int move = 0; move < std::ssize(model_.moves); ++move) {
                text_ << ' ' << model_.moves[move].weight << ' ' << Literal{model_.move_name(move), negated};
            }
        };
        const Guard cheaper = log_.define_guard(unmade_moves, total, total - minimum + 1);
        std::vector<int> chosen;
        refute(delayed(cheaper.name, relations.last_move()), free_moves, chosen);
        text_ << "rup 1 ~" << cheaper.name << " >= 1";
        return log_.bound_from(cheaper, log_.end_step());
    }

    // While a guard is true, each move that the checker settles costs it the length of the guard's row. So the walk
    // supposes a copy instead, which makes the guard true only once the last move is settled, either way.
    FreshName delayed(FreshName guard, int last_move) {
        const FreshName copy = log_.fresh_name('h');
        for (const bool made : {false, true}) {
            text_ << "red 1 ~" << copy << " 1 " << Literal{model_.move_name(last_move), made} << " 1 " << guard
                  << " >= 1 : " << copy << " -> 0";
            log_.end_step();
        }
        text_ << "red 1 " << copy << " 1 ~" << guard << " >= 1 : " << copy << " -> 1";
        log_.end_step();
        return copy;
    }

    // The clause that nothing cheaper makes all the `chosen` moves, given the clauses for earlier choices. Once making
    // a move is refuted, propagation leaves it unmade; once all are settled, it finds the other moves and their cost.
    RowId refute(FreshName cheaper, std::span<const int> open, std::vector<int>& chosen) {
        std::vector<RowId> used;
        for (std::size_t next = 0; next < open.size(); ++next) {
            chosen.push_back(open[next]);
            used.push_back(refute(cheaper, open.subspan(next + 1), chosen));
            chosen.pop_back();
        }
        text_ << "rup 1 ~" << cheaper;
        for (const int move : chosen) text_ << " 1 ~" << model_.move_name(move);
        text_ << " >= 1";
        const RowId clause = log_.end_step();
        log_.forget(used);
        return clause;
    }

    RowId sum_of(const std::vector<int>& tiles, RowId (*half)(int)) {
        text_ << "pol";
        Sum sum(text_);
        for (const int tile : tiles) sum.add(half(tile));
        sum.close();
        return log_.end_step();
    }

    // The sum of these tiles' equations fixes the parity of the moves with an odd factor. Writes a clause against each
    // assignment of the other parity, and returns the last. With no such move, that is the empty clause.
    RowId derive_parity(const std::vector<int>& tiles) {
        std::vector<char> is_odd(model_.moves.size(), 0);
        int parity = 0;
        for (const int tile : tiles) {
            for (const int move : model_.moves_by_tile[tile]) is_odd[move] ^= 1;
            parity ^= model_.tiles[tile].turn;
        }
        std::vector<int> moves;
        for (int move = 0; move < std::ssize(is_odd); ++move) {
            if (is_odd[move] != 0) moves.push_back(move);
        }
        budget_.spend(std::ssize(is_odd));

        const std::array halves{sum_of(tiles, TapsModel::at_least_row), sum_of(tiles, TapsModel::at_most_row)};
        RowId clause = no_row;
        for (std::uint32_t made = 0; made >> moves.size() == 0; ++made) {
            if (std::popcount(made) % 2 == parity) continue;
            // The false literals make every factor even and the right side odd, so that division gains 1.
            text_ << "pol " << halves[0];
            for (std::size_t at = 0; at < moves.size(); ++at) {
                text_ << ' ' << Literal{model_.move_name(moves[at]), (made >> at) % 2 == 0} << " +";
            }
            text_ << " 2 d 2 * " << halves[1] << " +";
            clause = log_.end_step();
        }
        log_.forget(halves);
        return clause;
    }

    void write_solution(const std::vector<bool>& made) {
        for (int move = 0; move < std::ssize(made); ++move) text_ << ' ' << Literal{model_.move_name(move), made[move]};
        for (int tile = 0; tile < std::ssize(model_.tiles); ++tile) {
            const auto moves = model_.moves_by_tile[tile];
            int turns = 0;
            for (const int move : moves) turns += static_cast<int>(made[move]);
            for (int bit = 1; 1 << bit <= std::ssize(moves); ++bit) {
                text_ << ' ' << Literal{model_.carry_name(tile), (turns >> bit) % 2 == 1} << '_' << bit;
            }
        }
    }

    const TapsModel& model_;
    Text& text_;
    Budget& budget_;
    Log log_;
};

}  // namespace

void prove(const TapsModel& model, const Result& result, Text& text, Budget& budget) {
    TapsProver prover(model, text, budget);
    result.status == Status::unsolvable ? prover.prove_unsolvable(result.witness)
                                        : prover.prove_minimum(result.solution);
}

}  // namespace fewest::proof

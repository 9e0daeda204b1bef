// Seeded small games under all rules, and the oracle for them: every way to make each move some number of times.
#pragma once

#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <vector>

#include "taps/plain.hpp"

namespace fewest::taps::test {

using Taps = std::vector<std::uint8_t>;

struct Game {
    Board board;
    /// As the test meant them: for each place in a solution, the tiles that it turns, or nothing if it is no move.
    std::vector<std::optional<Tiles>> moves{};
    std::vector<std::int64_t> weights{};
    /// A colour a square, for each goal that would do.
    std::set<Taps> goals{};
};

inline void add_random_goal(Game& game, Random& random) {
    Board& board = game.board;
    const int colours = board.rules().colours;
    const Tiles holes = tiles_of(board, Tile::hole);
    const auto add = [&](Taps goal) {
        for (std::size_t tile = 0; tile < goal.size(); ++tile) goal[tile] = holes[tile] ? 0 : goal[tile];
        game.goals.insert(goal);
    };
    Taps picture(board.rows() * board.columns());
    if (random.below(4) == 0) {
        for (std::uint8_t& colour : picture) colour = random.below(colours);
        std::vector<Taps> pictures{picture};
        for (int count = random.below(3); count > 0; --count) {
            const int tile = random.below(static_cast<int>(picture.size()));
            picture[tile] = any_colour;
            for (Taps other : std::vector(pictures)) {
                for (other[tile] = 0; other[tile] < colours; ++other[tile]) pictures.push_back(other);
            }
        }
        board.set_goal_colours(picture);
        for (const Taps& goal : pictures) add(goal);
        return;
    }
    for (int colour = 0; colour < colours; ++colour) {
        const Goal goal = board.rules().goal;
        if (goal == Goal::either || colour == (goal == Goal::white ? 0 : colours - 1))
            add(Taps(picture.size(), colour));
    }
}

/// There are at most `most_ways` to make its moves. Most can be solved.
inline Game random_game(Random& random, double most_ways) {
    const int colours = random.below(3) == 0 ? 2 : 2 + random.below(9);
    const int most_moves = static_cast<int>(std::log(most_ways) / std::log(colours));
    const int rows = 1 + random.below(4);
    const int columns = 1 + random.below(std::max(2, most_moves / rows + 1));
    const std::string name =
        std::array{"plus", "plus", "diagonal", "square", "knight", "lines", "lines", "XX./.X./..X"}[random.below(8)];
    Rules rules{Pattern(name), random.below(3) == 0, static_cast<Goal>(random.below(3)), colours};
    std::vector<Tiles> flips = flips_of(name, rows, columns, rules.wrap);
    const bool has_buttons = random.below(4) == 0;
    if (has_buttons) {
        Buttons buttons(random.below(most_moves + 1));
        flips.assign(buttons.size(), {});
        for (std::size_t button = 0; button < buttons.size(); ++button) {
            for (int count = random.below(5); count > 0; --count) {
                const int tile = random.below(rows * columns);
                if (!flips[button][tile]) buttons[button].push_back(tile);
                flips[button].set(tile);
            }
        }
        rules.pattern = Pattern::of_buttons(buttons);
    } else if (random.below(4) == 0) {
        rules.pattern = pattern_of(flips);
    }

    Game game{Board(rows, columns, rules)};
    for (int count = random.below(4) - 1; count > 0; --count)
        game.board.set(random.below(rows), random.below(columns), Tile::hole);
    const Tiles holes = tiles_of(game.board, Tile::hole);
    Grid locked = random_grid(rows, columns, random, !has_buttons && random.below(3) == 0 ? 20 : 0);
    for (int place = 0, moves = 0; place < static_cast<int>(flips.size()); ++place) {
        if (!has_buttons && moves == most_moves) locked.set(place / columns, place % columns);
        const bool possible = has_buttons || !(holes[place] || locked.at(place / columns, place % columns));
        game.moves.push_back(possible ? std::optional(flips[place] & ~holes) : std::nullopt);
        moves += possible ? 1 : 0;
    }
    game.board.set_locked(locked);
    game.weights.assign(flips.size(), 1);
    if (!flips.empty() && random.below(3) == 0) {
        const int heaviest = random.below(4) == 0 ? most_weight : 3;
        for (std::int64_t& weight : game.weights) weight = 1 + random.below(heaviest);
        game.board.set_weights({game.weights.begin(), game.weights.end()});
    }
    add_random_goal(game, random);

    const bool any_colours = random.below(4) == 0;
    const Taps& goal = *std::next(game.goals.begin(), random.below(static_cast<int>(game.goals.size())));
    for (int tile = 0; tile < rows * columns; ++tile) {
        if (!holes[tile])
            game.board.set_colour(tile / columns, tile % columns, any_colours ? random.below(colours) : goal[tile]);
    }
    for (int count = flips.empty() ? 0 : 30; count > 0; --count) {
        game.board.tap(random.below(game.board.move_rows()), random.below(game.board.move_columns()));
    }
    return game;
}

struct Truth {
    std::map<std::int64_t, std::set<Taps>> by_cost;
    /// The number of states that the moves can reach.
    std::size_t reached = 0;

    [[nodiscard]] std::int64_t minimum() const { return by_cost.begin()->first; }
};

inline Truth truth_of(const Game& game) {
    const Board& board = game.board;
    const int colours = board.rules().colours;
    Taps state(board.rows() * board.columns());
    for (int tile = 0; tile < static_cast<int>(state.size()); ++tile)
        state[tile] = board.colour(tile / board.columns(), tile % board.columns());
    Truth truth;
    std::set<Taps> states;
    Taps taps(game.moves.size());
    for (std::size_t place = 0; place < taps.size() || states.empty();) {
        states.insert(state);
        if (game.goals.contains(state)) {
            truth.by_cost[std::inner_product(taps.begin(), taps.end(), game.weights.begin(), std::int64_t{0})].insert(
                taps);
        }
        // The next number in base K. A digit that comes round to 0 has turned its tiles right round too.
        for (place = 0; place < taps.size(); ++place) {
            const std::optional<Tiles>& turned = game.moves[place];
            if (!turned) continue;
            for (std::size_t tile = 0; tile < state.size(); ++tile)
                state[tile] = (state[tile] + (*turned)[tile]) % colours;
            taps[place] = (taps[place] + 1) % colours;
            if (taps[place] != 0) break;
        }
    }
    truth.reached = states.size();
    return truth;
}

inline Taps digits_in(const Grid& marks, const Taps& digits) {
    if (!digits.empty()) return digits;
    Taps ones(marks.rows() * marks.columns());
    for (std::size_t place = 0; place < ones.size(); ++place) ones[place] = tiles_of(marks)[place] ? 1 : 0;
    return ones;
}

inline Taps taps_of(const Result& result) { return digits_in(result.solution, result.digits); }

}  // namespace fewest::taps::test

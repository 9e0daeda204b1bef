// `fewest taps`, and how the options and boards of Lights Out look to the other commands.
#include <unistd.h>

#include "puzzles.hpp"
#include "solve.hpp"

namespace fewest::cli {

Taps::Taps(const Settings& settings) : goal_path_(settings.goal) {
    read_options.lit = settings.lit;
    read_options.holes = settings.holes;
    taps::Goal goal = taps::Goal::white;
    if (settings.goal == "black") {
        goal = taps::Goal::black;
    } else if (settings.goal == "either") {
        goal = taps::Goal::either;
    } else if (settings.goal != "white") {
        if (goal_path_ != "-" && access(goal_path_.c_str(), F_OK) != 0) {
            throw bad_usage(fmt::format("--goal: found {}, expected white, black, either or a file that exists",
                                        in_quotes(goal_path_)));
        }
        // Read before the rules are set: a goal is only a picture, in any form.
        goal_ = only_board(*this, goal_path_, "goal");
    }
    read_options.rules = {.pattern = settings.pattern, .wrap = settings.wrap, .goal = goal};
    read_options.strict = settings.strict;
}

void Taps::complete(Board& board) const {
    if (!goal_) return;
    const Board& goal = *goal_;
    const auto refusal = [&](const std::string& message) {
        return Failure(Exit::bad_input, fmt::format("{}:1:1: {}", Input::name_of(goal_path_), message));
    };
    if (goal.rows() != board.rows() || goal.columns() != board.columns()) {
        throw refusal(fmt::format("found a goal of {}x{}, expected the size of the board, {}x{}", goal.rows(),
                                  goal.columns(), board.rows(), board.columns()));
    }
    for (int row = 0; row < goal.rows() && !read_options.holes.empty(); ++row) {
        for (int column = 0; column < goal.columns(); ++column) {
            if (goal.at(row, column) != taps::Tile::hole || board.at(row, column) == taps::Tile::hole) continue;
            throw refusal(fmt::format("found a hole in row {}, column {} of the goal, expected a tile as on the board",
                                      row + 1, column + 1));
        }
    }
    board.set_goal(goal.black());
}

std::string_view Taps::instead_of_png() const {
    return read_options.strict ? "the contest's format under --strict" : "";
}

Scene Taps::scene(const Board& board, const Grid& marks, Mark mark) {
    const auto symbol = [&board](int row, int column) {
        const taps::Tile tile = board.at(row, column);
        return tile == taps::Tile::hole ? Scene::hole : tile == taps::Tile::black ? Scene::black : Scene::white;
    };
    return {symbol, &marks, mark};
}

Scene Taps::scene(const Board& board, const Result& result) {
    if (result.status == Status::unsolvable) return scene(board, result.witness, Mark::witness);
    return scene(board, result.solution, Mark::tap);
}

Exit run_taps(const Settings& settings) { return solve_files<Taps>(settings); }

}  // namespace fewest::cli

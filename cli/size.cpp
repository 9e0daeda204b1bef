// `fewest size`: what holds for every taps board of one shape.
#include <algorithm>
#include <cstdint>
#include <string>

#include "draw/show.hpp"
#include "puzzles.hpp"

namespace fewest::cli {
namespace {

constexpr std::int64_t most_squares_in_patterns = 100 * largest_board_shown;

std::string power_of_two(int exponent) {
    if (exponent > 32) return fmt::format("2^{}", exponent);
    return std::to_string(std::uint64_t{1} << static_cast<unsigned>(exponent));
}

void paint_tiles(taps::Board& board, bool is_black) {
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.at(row, column) == taps::Tile::hole) continue;
            board.set(row, column, is_black ? taps::Tile::black : taps::Tile::white);
        }
    }
}

// Under `either`, twice as many boards can be solved if no taps lead from one goal to the other.
bool goals_lie_apart(taps::Board board) {
    paint_tiles(board, true);
    board.set_goal(Grid(board.rows(), board.columns()));
    return solve(board, {.time_limit = std::chrono::seconds(0)}).status == Status::unsolvable;
}

void show_patterns(Output& output, taps::Board board, const taps::QuietPatterns& patterns) {
    const std::int64_t area = std::int64_t{board.rows()} * board.columns();
    const int shown = static_cast<int>(std::min<std::int64_t>(patterns.nullity(), 1 + most_squares_in_patterns / area));
    if (board.black().count() > 0) paint_tiles(board, false);
    output.write("\n");
    if (shown == 0) {
        show_words(output, "There is no quiet pattern: every set of taps changes something.");
        return;
    }
    show_words(output,
               "Tapping the marked tiles of a quiet pattern changes nothing. Every such set is a sum of these.");
    if (area > largest_board_shown) show_words(output, "Only the top left corner of each is drawn.");
    output.write("\n");
    for (int index = 0; index < shown; ++index) {
        const Grid pattern = patterns.at(index);
        output.print("Quiet pattern {} of {}: {}\n", index + 1, patterns.nullity(), counted(pattern.count(), "tap"));
        show_grid(output, Taps::scene(board, pattern, Mark::tap));
    }
    if (shown < patterns.nullity()) output.print("The other {} are not drawn.\n", patterns.nullity() - shown);
}

}  // namespace

Exit run_size(const Settings& settings) {
    const Taps puzzle(settings);
    const taps::Rules& rules = puzzle.read_options.rules;
    // A size alone needs no board, which at the limit would take half a gigabyte.
    const bool size_alone = settings.size && !settings.show && settings.goal == "white";
    const taps::Board board = size_alone ? taps::Board() : shape_of(puzzle, settings);
    const Size size = settings.size.value_or(Size{board.rows(), board.columns()});
    const auto patterns = size_alone ? taps::QuietPatterns(size.rows, size.columns, rules) : taps::QuietPatterns(board);

    const int nullity = patterns.nullity();
    const bool apart = rules.goal == taps::Goal::either && nullity > 0 && goals_lie_apart(board);
    const int rarity = apart ? nullity - 1 : nullity;
    Output& output = standard_output();
    output.print("Size: {}x{}\nNullity: {}\n", size.rows, size.columns, nullity);
    output.print("Solvable boards: {}\n", rarity == 0 ? "all" : "1 in " + power_of_two(rarity));
    if (settings.show) show_patterns(output, board, patterns);
    return Exit::settled;
}

}  // namespace fewest::cli

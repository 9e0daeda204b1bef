// `fewest generate`: the library's seeded boards, as levels or in a contest's format.
#include <string>
#include <string_view>

#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {
namespace {

// The first symbol of --holes, unless the contest's format has another use for it.
std::string_view hole_symbol(std::string_view holes, int colours) {
    const std::string_view first = first_character(holes);
    const bool taken = first == "X" || first == "x" || first == "." || (colours > 2 && first >= "0" && first <= "9");
    return !taken && first > " " ? first : colours > 2 ? "_" : "#";
}

// Whether taps act otherwise than the options say, as they can in a game ID of Flip.
bool has_own_matrix(const taps::Board& shape, const taps::Board& plain) {
    for (int row = 0; row < shape.rows(); ++row) {
        for (int column = 0; column < shape.columns(); ++column) {
            if (shape.turned_by(row, column) != plain.turned_by(row, column)) return true;
        }
    }
    return false;
}

taps::Board taps_shape(const Settings& settings) {
    const Taps puzzle(settings);
    taps::Board shape = shape_of(puzzle, settings).board;
    if (shape.rules().pattern.matrix() == nullptr) return shape;
    taps::Board plain = taps::board_of({shape.rows(), shape.columns()}, {}, puzzle.read_options);
    return has_own_matrix(shape, plain) ? shape : plain;
}

// A text keeps the rules that the options give again, but not those of a level.
void note_lost_rules(const Settings& settings, bool has_own_rules) {
    if (!has_own_rules || settings.json) return;
    note("fewest: note: the contest's format does not record the rules of the level; --json does");
}

Exit generate_taps(const Settings& settings) {
    const taps::Board shape = taps_shape(settings);
    const taps::StatedRules& given = settings.taps_reading.stated;
    const taps::Rules& rules = shape.rules();
    const bool as_ids = rules.pattern.matrix() != nullptr;
    const taps::Rules of_options{as_ids ? rules.pattern : given.pattern.value_or(taps::Pattern()),
                                 given.wrap.value_or(false), given.goal.value_or(taps::Goal::white),
                                 given.colours.value_or(2)};
    note_lost_rules(settings, rules != of_options || !shape.locked().empty() ||
                                  (shape.has_goal_picture() && !settings.goal_file) ||
                                  (!shape.weights().empty() && !settings.weights_file));

    // If some par cannot be reached, none of the boards is printed.
    std::string text;
    const Sink sink = [&text](std::string_view piece) { text += piece; };
    Search search(settings);
    std::int64_t made = 0;
    const auto on_board = [&](const taps::Board& board, const Result& result) {
        search.begin(++made + 1);
        if (!settings.json) return write_board(sink, board, hole_symbol(settings.taps_reading.holes, rules.colours));
        write_level(sink, taps::Level{.board = board}, &result);
        text += '\n';
    };
    const StopReason stop = search.run(
        shape, 1, [&](const Options& limits) { return generate(shape, settings.taps_making, on_board, limits); });
    standard_output().write(text);
    if (!settings.json && !as_ids) standard_output().write("0 0\n");
    if (stop == StopReason::none) return Exit::settled;
    search.explain_stop(stop, "a board with its par");
    return Exit::stopped;
}

Exit generate_removals(const Settings& settings) {
    const removals::Board shape = shape_of(Removals(settings), settings).board;
    const removals::StatedRules& given = settings.removals_reading.stated;
    note_lost_rules(settings, shape.rules() != removals::Rules{given.wrap.value_or(false), given.radius} ||
                                  shape.definitions() != given.define ||
                                  (!shape.weights().empty() && !settings.weights_file));
    const Sink sink = standard_output().sink();
    const OnInterrupt whole_boards(OnInterrupt::wait);
    generate(shape, settings.removals_making, [&](const removals::Board& board) {
        settings.json ? write_level(sink, removals::Level{.board = board}) : write_board(sink, board);
        if (settings.json) sink("\n");
        return !interrupted();
    });
    return Exit::settled;
}

}  // namespace

Exit run_generate(const Settings& settings) {
    return settings.of_taps ? generate_taps(settings) : generate_removals(settings);
}

}  // namespace fewest::cli

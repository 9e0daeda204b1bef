// `fewest generate`: the library's seeded boards, as levels or in a contest's format.
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "puzzles.hpp"
#include "search.hpp"

namespace fewest::cli {
namespace {

// The first symbol of --holes, unless the contest's format has another use for it.
std::string hole_symbol(std::string_view holes, int colours) {
    const std::string first = first_characters(holes, 1);
    const bool taken = first == "X" || first == "x" || first == "." || (colours > 2 && first >= "0" && first <= "9");
    return !taken && first > " " && holes.starts_with(first) ? first : colours > 2 ? "_" : "#";
}

// A text keeps the rules that the options give again, but not those of a level.
template <class Puzzle, class Board>
bool reads_back(const std::string& text, const Board& board, const Puzzle& puzzle) try {
    auto options = puzzle.request.reading;
    options.size.reset();
    options.format.reset();
    if constexpr (std::is_same_v<Puzzle, Taps>)
        options = {.holes = hole_symbol(options.holes, board.rules().colours), .stated = options.stated};
    return parse(text, options) == board;
} catch (const InputError&) {
    return false;
}

template <class Puzzle>
Exit print_levels(const Settings& settings) {
    Puzzle puzzle(settings);
    std::optional<typename Puzzle::Level> shape;
    if (!settings.files.empty()) shape = only_level(puzzle, settings.files.front(), "shape");
    Output& output = standard_output();
    Search search(settings);
    std::int64_t made = 0;
    bool needs_end = false;
    const auto print = [&](const typename Puzzle::Level& level, const Result* solved) {
        search.begin(++made + 1);
        search.erase_progress();
        std::string text;
        const Sink sink = [&text](std::string_view piece) { text += piece; };
        if (settings.json) {
            write_level(sink, level, solved);
            return output.write(text + '\n');
        }
        if constexpr (std::is_same_v<Puzzle, Taps>) {
            write_board(sink, level.board, hole_symbol(puzzle.request.reading.holes, level.board.rules().colours));
            needs_end = text.find(':') > text.find('\n');
        } else {
            write_board(sink, level.board);
        }
        if (made == 1 && shape && !reads_back(text, level.board, puzzle)) {
            note("fewest: note: the contest's format does not record the rules of the level; --json does");
        }
        output.write(text);
    };
    const Making making = search.run(shape.value_or(typename Puzzle::Level()).board, 1, [&](const Options& limits) {
        puzzle.request.limits = limits;
        return make_levels(puzzle.request, shape ? &shape->board : nullptr, print);
    });
    if (needs_end) output.write("0 0\n");
    for (const std::string& missing : making.missing) note("fewest: " + missing);
    if (making.stop_reason == StopReason::none) return making.missing.empty() ? Exit::settled : Exit::bad_input;
    if (!making.has_only_bounds) search.explain_stop(making.stop_reason, "a board with its par");
    return Exit::stopped;
}

}  // namespace

Exit run_generate(const Settings& settings) {
    return settings.of_taps ? print_levels<Taps>(settings) : print_levels<Removals>(settings);
}

}  // namespace fewest::cli

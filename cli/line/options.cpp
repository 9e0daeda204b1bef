#include "line/options.hpp"

#include <array>

#include "line/values.hpp"

namespace fewest::cli {
namespace {

using Text = const std::string&;

constexpr unsigned solving = in_solve | in_optima;
constexpr unsigned reading = solving | in_check | in_export;
constexpr unsigned searching = solving | in_check | (in_generate & for_taps);
constexpr unsigned everywhere = reading | in_generate | in_size;

// In the order of the help.
// clang-format off
constexpr auto options = std::to_array<OptionSpec>({
    {"FILE", "", "Boards in any form; none, or -, is standard input", solving,
     [](Settings& s, Text text) { s.files.push_back(text); }, Use::repeated},
    {"FILE", "", "One board in any form; none, or -, is standard input", in_export,
     [](Settings& s, Text text) { s.files = {text}; }},
    {"BOARDS", "", "Boards in any form, or levels with their pars", in_check,
     [](Settings& s, Text text) { s.files = {text}; }, Use::required},
    {"ANSWERS", "", "--json answers, judge lines, or numbers\n(-1 or none for unsolvable)", in_check,
     [](Settings& s, Text text) { s.answers = text; }},
    {"SHAPE", "", "A board or level whose shape and rules are kept,\nin place of --size", in_generate,
     [](Settings& s, Text text) { s.files = {text}; }},
    {"RxC", "", "Rows and columns, squares such as 1..100,\nor a file with a board", in_size, store_sizes, Use::required},

    {"--to", "FORMAT", "opb, lp, or for removals dimacs", in_export,
     [](Settings& s, Text text) { s.export_format = text; }, Use::required},
    {"--prove", nullptr, "Solve again for --json answers too", in_check, [](Settings& s, Text) { s.prove = true; }},
    {"--within", "D", "Also count those with 1 to D more (at most 3)", in_optima,
     [](Settings& s, Text text) { s.optima.within = whole_number(text, 0, 3); }},
    {"--list", "N", "Give up to N distinct best solutions", in_optima,
     [](Settings& s, Text text) { s.optima.list = whole_number<std::int64_t>(text, 0); }},
    {"--sample", "N", "Draw N best solutions, each uniformly", in_optima,
     [](Settings& s, Text text) { s.optima.sample = whole_number<std::int64_t>(text, 0); }},

    {"--size", "RxC", "Rows and columns", in_generate, [](Settings& s, Text text) { s.shape_size = required_size(text); }},
    {"--par", "T|A..B", "The proven minimum of each board,\nor a rising range of them", in_generate & for_taps,
     store_par, Use::required},
    {"--symmetry", "KIND", "mirror (left to right) or turn (a half turn)", in_generate & for_taps,
     [](Settings& s, Text text) {
         if (text != "mirror" && text != "turn") throw unexpected_value(text, "mirror or turn");
         s.taps_making.symmetry = text == "mirror" ? taps::Symmetry::mirror : taps::Symmetry::turn;
     }},
    {"--up-to-symmetry", nullptr, "No board is a rotation or reflection of another", in_generate & for_taps,
     [](Settings& s, Text) { s.taps_making.up_to_symmetry = true; }},
    {"--unique", nullptr, "Each board has just one best solution", in_generate & for_taps,
     [](Settings& s, Text) { s.taps_making.unique = true; }},
    {"--pieces", "P", "The number of pieces to place", in_generate & for_removals,
     [](Settings& s, Text text) { s.removals_making.pieces = whole_number<std::int64_t>(text, 0); }, Use::required},
    {"--kinds", "LETTERS", "The pieces to draw from (default: KQRBN)", in_generate & for_removals,
     [](Settings& s, Text text) { s.removals_making.kinds = text; }},
    {"--count", "N", "The number of boards, of each par (default: 1)", in_generate,
     [](Settings& s, Text text) { s.taps_making.count = s.removals_making.count = whole_number<std::int64_t>(text, 1); }},
    {"--seed", "S", "The same seed gives the same output (default: 0)", in_generate | in_optima,
     [](Settings& s, Text text) {
         s.taps_making.seed = s.removals_making.seed = s.optima.seed = whole_number<std::uint64_t>(text, 0);
     }},

    {"--show", nullptr, "Also draw the board and its solution", solving, [](Settings& s, Text) { s.show = true; }},
    {"--show", nullptr, "Also draw the quiet patterns", in_size, [](Settings& s, Text) { s.show = true; }},
    {"--json", nullptr, "Print one JSON object a line", solving | in_generate | in_size,
     [](Settings& s, Text) { s.json = true; }},
    {"--picture", "FILE", "Write a .svg or .png, or for taps the bare solution\nas .pbm; %03d in the name numbers the boards",
     solving, [](Settings& s, Text text) { s.picture = text; }},
    {"--hide-solution", nullptr, "--show and --picture draw the puzzle alone", solving,
     [](Settings& s, Text) { s.hide_solution = true; }},
    {"--proof", "NAME", "Write NAME.opb and NAME.pbp for VeriPB to check", solving,
     [](Settings& s, Text text) { s.proof = text; }},

    {"--pattern", "P", "plus (default), diagonal, square, knight, lines,\nor a picture such as .X./X.X/.X.",
     everywhere & for_taps, [](Settings& s, Text text) { s.taps_reading.stated.pattern = taps::Pattern(text); }},
    {"--wrap", nullptr, "The board is a torus", everywhere,
     [](Settings& s, Text) { s.taps_reading.stated.wrap = s.removals_reading.stated.wrap = true; }},
    {"--goal", "G", "white (default), black, either,\nor a file with the picture to reach", everywhere & for_taps, store_goal},
    {"--colours,--colors", "K", "From 2 to 10; the tiles are then digits", everywhere & for_taps,
     [](Settings& s, Text text) { s.taps_reading.stated.colours = whole_number(text, 2, 10); }},
    {"--define", "L=MOVES", "A fairy piece in Betza notation, such as A=QN", everywhere & for_removals,
     store_definitions, Use::repeated},
    {"--radius", "R", "Every piece attacks all within this distance", everywhere & for_removals,
     [](Settings& s, Text text) { s.removals_reading.stated.radius = decimal_number(text, 1, 10, "a number from 1 to 10"); }},
    {"--weights", "FILE", "A grid with the cost of each move", reading | in_generate,
     [](Settings& s, Text text) { s.weights_file = text; }},

    {"--lit", "CHARS", "The symbols for black tiles", everywhere & for_taps,
     [](Settings& s, Text text) { s.taps_reading.lit = text; }},
    {"--holes", "CHARS", "The symbols for missing tiles", everywhere & for_taps,
     [](Settings& s, Text text) { s.taps_reading.holes = text; }},
    {"--piece", "L", "Every occupied square holds this piece: K Q R B N P p", everywhere & for_removals,
     [](Settings& s, Text text) { s.removals_reading.piece = piece_in(text); }},
    {"--points", nullptr, "The input lists pieces as `row column [weight]`", reading & for_removals,
     [](Settings& s, Text) { s.removals_reading.points = true; }},
    {"--size", "RxC", "Every board has this size, and may be one line", reading,
     [](Settings& s, Text text) { s.taps_reading.size = s.removals_reading.size = required_size(text); }},
    {"--keys", "KEY=NAME,...", "A pack's names for our keys, such as grid=cells", everywhere,
     [](Settings& s, Text text) {
         add_pairs(s.taps_reading.keys, text, "grid=cells");
         s.removals_reading.keys = s.taps_reading.keys;
     }, Use::repeated},
    {"--strict", nullptr, "Accept only what the contest's statement allows", reading,
     [](Settings& s, Text) { s.taps_reading.strict = s.removals_reading.strict = true; }},

    {"--time-limit", "SECONDS", "For each board (default: none)", searching,
     [](Settings& s, Text text) {
         s.limits.time_limit = std::chrono::duration<double>(decimal_number(text, 0, 1e308, "seconds, such as 2 or 0.5"));
     }},
    {"--memory-limit", "MB", "For search tables (default: half of the memory)", searching,
     [](Settings& s, Text text) { s.limits.memory_limit = std::uint64_t{1 << 20} * whole_number(text, 1); }},
    {"--checkpoint", "FILE", "Save the search on one board, and go on from there", solving,
     [](Settings& s, Text text) {
         if (text.empty()) throw unexpected_value(text, "the name of a file");
         s.limits.checkpoint = text;
     }},
    {"--threads", "N", "Default: all cores", searching,
     [](Settings& s, Text text) { s.limits.threads = whole_number(text, 1); }},
});
// clang-format on

}  // namespace

std::span<const OptionSpec> option_specs() { return options; }

}  // namespace fewest::cli

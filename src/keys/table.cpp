#include "keys/table.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <tuple>

#include "formats/levels/level_parts.hpp"
#include "keys/value.hpp"

namespace fewest::keys {
namespace {

void set_pattern(taps::Request& request, const Value& value) {
    std::string text = value.json.is_array() ? "" : value.text();
    for (std::size_t row = 0; value.json.is_array() && row < value.json.size(); ++row) {
        text += value.part(value.json[row]).text() + '/';
    }
    value.state(request.reading.stated.pattern, taps::Pattern(text));
}

void set_buttons(taps::Request& request, const Value& value) {
    if (!value.json.is_array()) value.refuse("a list of buttons, each the list of the tiles that it turns");
    taps::Buttons buttons;
    for (const Json& button : value.json) {
        const int first = request.reading.stated.first.value_or(0);
        buttons.push_back(formats::numbers_in(button, "buttons", first, std::numeric_limits<int>::max()));
    }
    value.state(request.reading.stated.pattern, taps::Pattern::of_buttons(std::move(buttons)));
}

void set_goal(taps::Request& request, const Value& value) {
    taps::StatedRules& stated = request.reading.stated;
    if (!value.json.is_array() && value.text().find_first_of("01.X?") == std::string::npos) {
        value.require_agreement(!stated.picture);
        return value.state(stated.goal, value.choice<taps::Goal>({"white", "black", "either"}));
    }
    formats::TapsBuilder builder(formats::with_level_symbols(formats::goal_options(request.reading)));
    builder.note_questions();
    const taps::StatedRules before = stated;
    formats::take_goal(builder, formats::board_in(value.json, "goal", builder), stated);
    value.require_agreement(!stated.goal &&
                            (!before.picture || (*before.picture == *stated.picture && before.any == stated.any)));
}

constexpr auto set_locked = [](auto& request, const Value& value) {
    Grid marks = formats::marks_in(value.json, "locked");
    if (!marks.empty()) value.state(request.reading.stated.locked, std::move(marks));
};

constexpr auto set_weights = [](auto& request, const Value& value) {
    auto table = std::make_shared<const WeightTable>(formats::weights_in(value.json));
    const auto& stated = request.reading.stated.weights;
    const auto same = [](double one, double other) { return one == other || (!(one > 0) && !(other > 0)); };
    value.require_agreement(!stated || std::equal(stated->values.begin(), stated->values.end(), table->values.begin(),
                                                  table->values.end(), same));
    request.reading.stated.weights = std::move(table);
};

void set_definitions(removals::Request& request, const Value& value) {
    std::map<std::string, std::string> pairs;
    value.add_pairs(pairs);
    for (const auto& [letter, moves] : pairs) {
        if (letter.size() != 1) value.part(letter).refuse("a capital other than E");
        removals::Board().define(letter[0], moves);
        value.require_agreement(request.reading.stated.define.try_emplace(letter[0], moves).first->second == moves);
    }
}

void set_radius(removals::Request& request, const Value& value) {
    if (!value.json.is_number() || value.json <= 0) value.refuse("a number above 0");
    value.state(request.reading.stated.radius, value.number());
}

// Whether a letter is a piece depends on `define`, so the reader decides that.
void set_piece(removals::Request& request, const Value& value) {
    if (value.text().size() != 1) value.refuse("one of K Q R B N P p, or a letter of --define");
    const auto letter = static_cast<unsigned char>(value.text().front());
    request.reading.piece = static_cast<removals::Square>(letter == 'p' ? letter : formats::to_upper(letter));
}

constexpr auto set_size = [](auto& request, const Value& value) {
    const bool is_range = value.is_pair() && value.json[0].is_array();
    request.reading.size = is_range ? value.part(value.json[0]).size() : value.size();
    if (is_range) request.last_size = value.part(value.json[1]).size();
};

constexpr auto set_ignored = [](auto& request, const Value& value) {
    for (const Json& name : value.json) request.reading.ignore.push_back(value.part(name).text());
};

constexpr auto set_checkpoint = [](auto& request, const Value& value) {
    if (value.text().empty()) value.refuse("the name of a file");
    request.limits.checkpoint = value.text();
};

void set_par(taps::Request& request, const Value& value) {
    taps::GenerateOptions& making = request.generate;
    const auto par_in = [](const Value& end) { return end.json == "max" ? taps::highest_par : end.whole(); };
    making.par = par_in(value.is_pair() ? value.part(value.json[0]) : value);
    if (value.is_pair()) making.last_par = par_in(value.part(value.json[1]));
}

template <class Set>
constexpr Setters both(Set set) {
    return {set, set};
}

using enum KeyGroup;
using enum KeyType;
using V = const Value&;
using T = taps::Request&;
using R = removals::Request&;
constexpr std::optional<Puzzle> any;
constexpr Puzzle of_taps = Puzzle::taps;
constexpr Puzzle of_removals = Puzzle::removals;
constexpr std::int64_t largest_int = std::numeric_limits<int>::max();

// A setter may use what those above it have set.
// clang-format off
constexpr auto entries = std::to_array<Entry>({
    {{"grid", any, level, data, "", "The rows of the board"}},
    {{"name", any, level, text, "", "Copied to the result"}},
    {{"par", any, level, number, "", "The claimed minimum"}},
    {{"solution", any, level, data, "", "Written by `generate`, and never read"}},
    {{"rows", any, level, whole, "", "For `black` or a flat grid"}},
    {{"columns", any, level, whole, "", "For `black` or a flat grid"}},
    {{"black", of_taps, level, data, "", "The black tiles, as numbers or as pairs"}},
    {{"vertices", any, level, whole, "", "The number of a graph's vertices"}},
    {{"edges", any, level, data, "", "A graph's edges, as pairs"}},
    {{"points", of_removals, level, data, "", "Positions in 2 or 3 dimensions"}},

    {{"lit", of_taps, reading, text, "CHARS", "The symbols for black tiles"},
     {.taps = [](T r, V v) { r.reading.lit = v.text(); }}},
    {{"holes", of_taps, reading, text, "CHARS", "The symbols for missing tiles"},
     {.taps = [](T r, V v) { r.reading.holes = v.text(); }}},
    {{"piece", of_removals, reading, text, "L", "Every occupied square holds this piece: K Q R B N P p"},
     {.removals = set_piece}},
    {{"occupied", of_removals, reading, text, "CHARS", "The symbols of the squares that hold a piece"},
     {.removals = [](R r, V v) { r.reading.occupied = v.text(); }}},
    {{"points", of_removals, reading, flag, "", "The input lists positions: x y, or x y weight"},
     {.removals = [](R r, V v) { r.reading.points = v.flag(); }}},
    {{"format", any, reading, text, "{dimacs,metis,counted,edges}", "The input is a graph in this form"},
     both([](auto& r, V v) { r.reading.format = v.choice<GraphFormat>({"dimacs", "metis", "counted", "edges"}); })},
    {{"size", any, reading, size, "RxC", "Every board has these rows and columns"},
     both(set_size), 1, largest_int},
    {{"keys", any, reading, pairs, "KEY=NAME,...", "A pack's names for our keys, such as grid=cells"},
     both([](auto& r, V v) { v.add_pairs(r.reading.keys); })},
    {{"ignore", any, reading, names, "KEY,...", "Keys of a pack that mean nothing"},
     both(set_ignored)},
    {{"strict", any, reading, flag, "", "Accept only what the contest's statement allows"},
     both([](auto& r, V v) { r.reading.strict = r.check.strict = v.flag(); })},

    {{"first", any, rule, whole, "{0,1}", "The number of the first tile or vertex in a level"},
     both([](auto& r, V v) { v.state(r.reading.stated.first, v.whole<int>()); }), 0, 1},
    {{"wrap", any, rule, flag, "", "The board is a torus"},
     both([](auto& r, V v) { v.state(r.reading.stated.wrap, v.flag()); }), 0, 0,
     "torus toroidal wraparound periodic wrapped wrapping"},
    {{"colours", of_taps, rule, whole, "K", "From 2 to 10; the tiles are then digits"},
     {.taps = [](T r, V v) { v.state(r.reading.stated.colours, v.whole<int>()); }}, 2, 10, "states modulus modulo"},
    {{"pattern", of_taps, rule, text, "{plus,diagonal,square,knight,lines,hex}", "Or a picture such as .X./X.X/.X."},
     {.taps = set_pattern}},
    {{"buttons", of_taps, rule, data, "", "For each button, the tiles that it turns"},
     {.taps = set_buttons}},
    {{"goal", of_taps, rule, data, "{white,black,either}", "Or a file with the picture to reach"},
     {.taps = set_goal}, 0, 0, "target"},
    {{"define", of_removals, rule, pairs, "L=MOVES,...", "A fairy piece in Betza notation, such as A=QN"},
     {.removals = set_definitions}},
    {{"radius", of_removals, rule, number, "R", "Every piece attacks all within this distance"},
     {.removals = set_radius}},
    {{"complement", any, rule, flag, "", "Swap a graph's edges and non-edges"},
     both([](auto& r, V v) { v.state(r.reading.stated.complement, v.flag()); })},
    {{"locked", any, rule, data, "ROWS", "X on what may not be tapped or removed: X../..X"},
     both(set_locked), 0, 0, "locks"},
    {{"weights", any, rule, data, "FILE", "The cost of each move"},
     both(set_weights), 0, 0, "costs"},

    {{"time_limit", any, limit, number, "SECONDS", "For each board (default: none)"},
     both([](auto& r, V v) { r.limits.time_limit = std::chrono::duration<double>(v.number()); })},
    {{"memory_limit", any, limit, whole, "MB", "For search tables (default: half of the memory)"},
     both([](auto& r, V v) { r.limits.memory_limit = v.whole<std::uint64_t>() << 20U; }), 1, largest_int},
    {{"threads", any, limit, whole, "N", "Default: all cores"},
     both([](auto& r, V v) { r.limits.threads = v.whole<int>(); }), 1, largest_int},
    {{"checkpoint", any, saving, text, "FILE", "Save the search on one board, and go on from there"},
     both(set_checkpoint)},

    {{"within", any, counting, whole, "D|all", "Also count those with 1 to D more"},
     both([](auto& r, V v) { r.optima.within = v.json == "all" ? within_all : v.whole<int>(); }), 0, largest_int - 1},
    {{"marginals", any, counting, flag, "", "For each move, the share of the best that make it"},
     both([](auto& r, V v) { r.optima.marginals = v.flag(); })},
    {{"list", any, counting, whole, "N", "Give up to N distinct best solutions"},
     both([](auto& r, V v) { r.optima.list = v.whole(); })},
    {{"sample", any, counting, whole, "N", "Draw N best solutions, each uniformly"},
     both([](auto& r, V v) { r.optima.sample = v.whole(); })},
    {{"seed", any, counting, whole, "S", "The same seed draws the same ones (default: 0)"},
     both([](auto& r, V v) { r.optima.seed = v.seed(); })},

    {{"par", of_taps, making, whole, "T|A..B|max", "The proven minimum of each board"},
     {.taps = set_par}},
    {{"unsolvable", of_taps, making, flag, "", "Boards with no solution, in place of a par"},
     {.taps = [](T r, V v) { r.generate.unsolvable = v.flag(); }}},
    {{"symmetry", of_taps, making, text, "{mirror,turn}", "Left to right, or by a half turn"},
     {.taps = [](T r, V v) { r.generate.symmetry = v.choice<taps::Symmetry>({"none", "mirror", "turn"}); }}},
    {{"up_to_symmetry", of_taps, making, flag, "", "No board is a rotation or reflection of another"},
     {.taps = [](T r, V v) { r.generate.up_to_symmetry = v.flag(); }}},
    {{"unique", of_taps, making, flag, "", "Each board has just one best solution"},
     {.taps = [](T r, V v) { r.generate.unique = v.flag(); }}},
    {{"pieces", of_removals, making, whole, "P", "The number of pieces to place"},
     {.removals = [](R r, V v) { r.generate.pieces = v.whole(); }}},
    {{"par", of_removals, making, whole, "T", "Only boards with this minimum"},
     {.removals = [](R r, V v) { r.generate.par = v.whole(); }}},
    {{"kinds", of_removals, making, text, "LETTERS", "The pieces to draw from (default: KQRBN)"},
     {.removals = [](R r, V v) { r.generate.kinds = v.text(); }}},
    {{"count", any, making, whole, "N", "The number of boards, of each par (default: 1)"},
     both([](auto& r, V v) { r.generate.count = v.whole(); }), 1},
    {{"seed", any, making, whole, "S", "The same seed gives the same boards (default: 0)"},
     both([](auto& r, V v) { r.generate.seed = v.seed(); })},

    {{"replay", any, checking, flag, "", "Only replay --json answers: valid, not proven minimal"},
     both([](auto& r, V v) { r.check.replay = v.flag(); })},
    {{"prove", any, checking, flag, "", "An answer with bounds is a mismatch"},
     both([](auto& r, V v) { r.check.prove = v.flag(); })},
    {{"to", any, exporting, text, "{opb,lp,dimacs}", "The model's format; dimacs is for removals"},
     both([](auto& r, V v) { r.to = v.choice<ModelFormat>({"opb", "lp", "dimacs"}); })},
});
// clang-format on

// What the library refuses of a value is that value's fault.
template <class Request>
void set_blaming(void (*set)(Request&, const Value&), Request& request, const Value& value) try {
    set(request, value);
} catch (const formats::BadValue&) {
    throw;
} catch (const std::invalid_argument& refusal) {
    throw formats::BadValue(value.json, refusal.what());
}

}  // namespace

void Entry::set(taps::Request& request, const Json& value) const { set_blaming(setters.taps, request, {value, *this}); }

void Entry::set(removals::Request& request, const Json& value) const {
    set_blaming(setters.removals, request, {value, *this});
}

std::span<const Entry> table() { return entries; }

}  // namespace fewest::keys

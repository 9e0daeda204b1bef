#include "formats/levels/level_rules.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "formats/build/removals_builder.hpp"
#include "formats/build/taps_builder.hpp"
#include "formats/build/weights.hpp"
#include "formats/levels/json_grids.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {
namespace {

void require_agreement(bool agrees, JsonValue value, std::string_view key) {
    const std::string_view option = key == "buttons" ? "pattern" : key;
    if (!agrees) value.refuse(key, "it to agree with --" + std::string(option) + "; leave that option out");
}

template <class Rule>
void state_rule(std::optional<Rule>& slot, Rule rule, JsonValue value, std::string_view key) {
    require_agreement(!slot || *slot == rule, value, key);
    slot = std::move(rule);
}

void state_weights(const LevelFields& fields, std::shared_ptr<const WeightTable>& slot) {
    const std::optional<JsonValue> value = fields.stated("weights");
    if (!value) return;
    auto table = std::make_shared<const WeightTable>(read_json_weights(*value));
    const auto same = [](double one, double other) { return one == other || (!is_weight(one) && !is_weight(other)); };
    require_agreement(
        !slot || std::equal(slot->values.begin(), slot->values.end(), table->values.begin(), table->values.end(), same),
        *value, "weights");
    slot = std::move(table);
}

/// In a level, _ is a hole.
taps::ReadOptions with_level_symbols(taps::ReadOptions options) {
    if (options.lit.find('_') == std::string::npos) options.holes += '_';
    return options;
}

taps::Board read_tiles(JsonValue grid, std::string_view key, const taps::ReadOptions& options) {
    TapsBuilder builder(with_level_symbols(options));
    read_json_grid(grid, key, builder);
    taps::Board board;
    builder.move_to(board);
    return board;
}

taps::Pattern read_pattern(JsonValue value) {
    const std::string expected = "a name such as \"square\", or a picture";
    std::string text;
    if (value.is(JsonKind::array)) {
        for (const JsonValue row : value) text += std::string(row.string("pattern", expected)) + '/';
    } else {
        text = value.string("pattern", expected);
    }
    return blame(value.position(), [&] { return taps::Pattern(text); });
}

taps::Pattern read_buttons(JsonValue value) {
    taps::Buttons buttons;
    for (const JsonValue button : value.array("buttons", "an array of buttons")) {
        std::vector<int>& tiles = buttons.emplace_back();
        for (const JsonValue tile : button.array("buttons", "the array of tiles that a button turns")) {
            tiles.push_back(static_cast<int>(tile.whole("buttons", 0, std::numeric_limits<int>::max())));
        }
    }
    return blame(value.position(), [&] { return taps::Pattern::of_buttons(std::move(buttons)); });
}

void state_goal(JsonValue value, taps::ReadOptions& options) {
    taps::StatedRules& stated = options.stated;
    const std::string_view name = value.is(JsonKind::string) ? value.text() : "";
    if (name == "white" || name == "black" || name == "either") {
        require_agreement(!stated.picture, value, "goal");
        const taps::Goal goal = name == "white"   ? taps::Goal::white
                                : name == "black" ? taps::Goal::black
                                                  : taps::Goal::either;
        return state_rule(stated.goal, goal, value, "goal");
    }
    if (!value.is(JsonKind::array) && name.find_first_of("01.X") == std::string_view::npos) {
        value.refuse("goal", "white, black, either, or the rows to reach");
    }
    const taps::Rules rules{.colours = stated.colours.value_or(options.rules.colours)};
    auto picture = std::make_shared<const taps::Board>(
        read_tiles(value, "goal", {.rules = rules, .lit = options.lit, .holes = options.holes, .size = options.size}));
    require_agreement(!stated.goal && (!stated.picture || *stated.picture == *picture), value, "goal");
    stated.picture = std::move(picture);
}

template <class Board>
void read_claims(const LevelFields& fields, Level<Board>& level) {
    level.name = fields.name();
    level.line = fields.position.line;
    const std::optional<JsonValue> par = fields.find("par");
    // As among answers, -1 is none too.
    level.unsolvable = par && (par->is(JsonKind::null) || (par->is(JsonKind::number) && par->number() == -1));
    if (par && !level.unsolvable) level.par = par->whole("par", 0, largest_json_whole);
}

}  // namespace

void state_rules(const LevelFields& fields, taps::ReadOptions& options) {
    taps::StatedRules& stated = options.stated;
    if (const auto value = fields.stated("wrap")) state_rule(stated.wrap, value->boolean("wrap"), *value, "wrap");
    if (const auto value = fields.stated("colours")) {
        state_rule(stated.colours, static_cast<int>(value->whole("colours", 2, taps::most_colours)), *value, "colours");
    }
    if (const auto value = fields.stated("pattern"))
        state_rule(stated.pattern, read_pattern(*value), *value, "pattern");
    if (const auto value = fields.stated("buttons")) {
        if (fields.stated("pattern")) fail(value->position(), "found 'buttons' and 'pattern', expected one of them");
        state_rule(stated.pattern, read_buttons(*value), *value, "buttons");
    }
    if (const auto value = fields.stated("goal")) state_goal(*value, options);
    if (const auto value = fields.stated("locked"); value && (!value->is(JsonKind::array) || value->size() > 0)) {
        state_rule(stated.locked, read_tiles(*value, "locked", {.size = options.size}).black(), *value, "locked");
    }
    state_weights(fields, stated.weights);
}

void state_rules(const LevelFields& fields, removals::ReadOptions& options) {
    removals::StatedRules& stated = options.stated;
    if (const auto value = fields.stated("wrap")) state_rule(stated.wrap, value->boolean("wrap"), *value, "wrap");
    if (const auto value = fields.stated("radius")) {
        if (!value->is(JsonKind::number) || value->number() < 1 || value->number() > 10) {
            value->refuse("radius", "a number from 1 to 10");
        }
        state_rule(stated.radius, value->number(), *value, "radius");
    }
    if (const auto value = fields.stated("define")) {
        if (!value->is(JsonKind::object)) value->refuse("define", R"(an object such as {"A": "QN"})");
        for (JsonValue item = value->begin(); item != value->end(); ++item) {
            if (item.text().size() != 1) item.refuse("define", "a capital other than E");
            const char letter = item.text().front();
            const std::string moves((++item).string("define", "moves in Betza notation"));
            blame(item.position(), [&] { removals::Board().define(letter, moves); });
            require_agreement(stated.define.try_emplace(letter, moves).first->second == moves, item, "define");
        }
    }
    state_weights(fields, stated.weights);
}

void read_level(const LevelFields& fields, const taps::ReadOptions& options, taps::Level& level) {
    fields.naming_errors([&] {
        taps::ReadOptions own = options;
        state_rules(fields, own);
        if (const auto grid = fields.find("grid")) level.board = read_tiles(*grid, "grid", own);
        read_claims(fields, level);
    });
}

void read_level(const LevelFields& fields, const removals::ReadOptions& options, removals::Level& level) {
    fields.naming_errors([&] {
        removals::ReadOptions own = options;
        state_rules(fields, own);
        RemovalsBuilder builder(own);
        if (const auto grid = fields.find("grid")) read_json_grid(*grid, "grid", builder);
        builder.move_to(level.board);
        read_claims(fields, level);
    });
}

}  // namespace fewest::formats

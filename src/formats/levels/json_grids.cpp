#include "formats/levels/json_grids.hpp"

#include <cmath>
#include <iterator>
#include <string>

#include "formats/detect/board_splitter.hpp"
#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

std::string where(std::string_view key) { return key == "grid" ? "" : " (in " + quote(key) + ')'; }

Cell json_cell(JsonValue value, std::string_view key, const BoardBuilder& builder) {
    if (value.is(JsonKind::null)) return {hole_cell, {}};
    if (value.is(JsonKind::boolean)) return {value.number() != 0 ? true_cell : false_cell, {}};
    if (value.is(JsonKind::string)) return builder.splitter().make_cell(value.text());
    const double number = value.is(JsonKind::number) ? value.number() : -1;
    if (number < 0 || number > 9 || number != std::floor(number)) {
        value.refuse(key, builder.puzzle() == Puzzle::taps ? "a tile: a digit, a symbol, or null for a hole"
                                                           : "a square: a symbol, 0 or 1");
    }
    return {static_cast<char32_t>('0' + static_cast<int>(number)), {}};
}

void add_json_cells(JsonValue list, std::string_view key, BoardBuilder& builder, bool flat, Cells& cells) {
    cells.clear();
    for (const JsonValue item : list) cells.push_back(json_cell(item, key, builder));
    const std::optional<Refusal> refusal = flat ? builder.add_flat_board(cells) : builder.add_row(cells);
    if (!refusal) return;
    JsonValue item = list.begin();
    for (std::size_t index = 0; index < refusal->cell; ++index) ++item;
    fail((item == list.end() ? list : item).position(), refusal->message + where(key));
}

void add_json_string(JsonValue row, std::string_view key, BoardBuilder& builder, Cells& cells) {
    const std::string_view text = row.text();
    if (spaces_stand_for_cells(text, builder.splitter())) {
        fail(row.position(), "found spaces in place of cells, expected a symbol such as '.' for each" + where(key));
    }
    builder.splitter().split_cells(text, cells);
    if (const std::optional<Refusal> refusal = builder.add_row(cells)) {
        const std::string_view place =
            refusal->cell < cells.size() ? cells[refusal->cell].text : text.substr(text.size());
        fail({row.position().line, row.position().column + Line{text}.position_of(place).column},
             refusal->message + where(key));
    }
}

void read_json_text(JsonValue grid, std::string_view key, BoardBuilder& builder) {
    const std::string_view text = grid.text();
    if (!builder.wanted_size() && text.find_first_of("/|\n:") == std::string_view::npos) {
        grid.refuse(key, "an array of rows; a flat grid needs --size");
    }
    TextInput input(source_of(text));
    BoardSplitter splitter(input, builder, nullptr);
    try {
        if (splitter.next() == BoardSplitter::Next::board && splitter.next() == BoardSplitter::Next::end) {
            return builder.move_position(grid.position());
        }
    } catch (const InputError& error) {
        fail(grid.position(), std::string(cause_of(error)) + where(key));
    }
    grid.refuse(key, "one board");
}

}  // namespace

void read_json_grid(JsonValue grid, std::string_view key, BoardBuilder& builder) {
    if (grid.is(JsonKind::string)) return read_json_text(grid, key, builder);
    if (!grid.is(JsonKind::array) || grid.size() == 0) grid.refuse(key, "an array of rows");
    builder.start(grid.position());
    Cells cells;
    const JsonValue first = grid.begin();
    const bool has_rows = first.is(JsonKind::array) || first.is(JsonKind::string);
    const bool one_symbol = first.is(JsonKind::string) && count_characters(first.text()) <= 1;
    if (builder.wanted_size() && (!has_rows || one_symbol)) return add_json_cells(grid, key, builder, true, cells);
    for (const JsonValue row : grid) {
        if (row.is(JsonKind::string)) {
            add_json_string(row, key, builder, cells);
        } else {
            const char* expected = has_rows ? "a row: a string or an array" : "a row; a flat grid needs --size";
            add_json_cells(row.array(key, expected), key, builder, false, cells);
        }
    }
}

WeightTable read_json_weights(JsonValue weights) {
    WeightTable table{.size = {0, 0}};
    const auto add_row = [&table](JsonValue row) {
        if (table.size.rows++ == 0) table.size.columns = static_cast<int>(row.size());
        if (std::cmp_not_equal(row.size(), table.size.columns)) {
            fail(row.position(), "found a row of " + counted(static_cast<std::int64_t>(row.size()), "weight") +
                                     " in 'weights', expected " + std::to_string(table.size.columns) +
                                     " as in the first");
        }
        for (const JsonValue item : row) {
            const bool blank = item.is(JsonKind::null) || (item.is(JsonKind::string) && item.text().empty());
            if (!blank && !item.is(JsonKind::number)) item.refuse("weights", "a number");
            table.values.push_back(blank ? NAN : item.number());
        }
    };
    if (weights.array("weights", "rows of numbers").size() == 0 || !weights.begin().is(JsonKind::array)) {
        add_row(weights);
    } else {
        for (const JsonValue row : weights) add_row(row.array("weights", "a row of numbers"));
    }
    return table;
}

}  // namespace fewest::formats

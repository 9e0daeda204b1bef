#include "formats/levels/level_parts.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "formats/board_finder.hpp"
#include "formats/data/json_grids.hpp"
#include "formats/data/number_table.hpp"

namespace fewest::formats {
namespace {

void read_grid_text(const Json& grid, std::string_view key, BoardBuilder& builder) {
    const std::string_view text = grid.get_ref<const std::string&>();
    if (!builder.wanted_size() && text.find_first_of("/|\n:") == std::string_view::npos) {
        refuse(grid, key, "an array of rows; a flat grid needs --size");
    }
    TextInput input(source_of(text));
    BoardFinder finder(input, builder);
    try {
        if (finder.next() == BoardFinder::Found::board && finder.next() == BoardFinder::Found::nothing) return;
    } catch (const InputError& error) {
        throw BadValue(grid, std::string(cause_of(error)));
    }
    refuse(grid, key, "one board");
}

}  // namespace

void read_json_grid(const Json& grid, std::string_view key, BoardBuilder& builder) {
    builder.start(Position{});
    try {
        const bool is_text = grid.is_string() && !is_flat_board(grid, builder);
        is_text ? read_grid_text(grid, key, builder) : add_json_grid(grid, hole_cell, builder);
    } catch (const BadValue& fault) {
        if (key == "grid") throw;
        throw BadValue(*fault.place, fmt::format("{} (in '{}')", fault.what(), key), fault.offset);
    }
}

taps::ReadOptions with_level_symbols(taps::ReadOptions options) {
    if (options.lit.find('_') == std::string::npos) options.holes += '_';
    return options;
}

taps::ReadOptions goal_options(const taps::ReadOptions& options) {
    const bool is_named = (options.lit + options.holes).find('?') != std::string::npos;
    return {.lit = options.lit,
            .holes = options.holes + (is_named ? "" : "?"),
            .stated = {.colours = options.stated.colours},
            .size = options.size,
            .on_note = options.on_note};
}

void take_goal(const TapsBuilder& builder, taps::Board picture, taps::StatedRules& stated) {
    stated.any = builder.questions().empty() ? Grid() : Grid(picture.rows(), picture.columns());
    for (const auto [row, column] : builder.questions())
        stated.any.set(row, column, picture.at(row, column) == taps::Tile::hole);
    stated.picture = std::make_shared<const taps::Board>(std::move(picture));
}

Grid marks_in(const Json& value, std::string_view key) {
    if (!value.is_array() && !value.is_string())
        refuse(value, key, "rows with X on some squares; --ignore skips a key");
    // A graph has more vertices than a board may have columns, so one row does not go through a builder.
    const Json& row =
        value.is_array() && value.size() == 1 && !value[0].is_number() && !value[0].is_boolean() ? value[0] : value;
    const std::string_view text = row.is_string() ? std::string_view(row.get_ref<const std::string&>()) : "?";
    const auto is_mark = [](const Json& item) { return item.is_boolean() || item == 0 || item == 1; };
    if (row.is_array() ? std::all_of(row.begin(), row.end(), is_mark) : text.find_first_not_of("X.01") == text.npos) {
        Grid marks(1, static_cast<int>(row.is_array() ? row.size() : text.size()));
        for (int index = 0; index < marks.columns(); ++index) {
            marks.set(0, index, row.is_array() ? row[index] == 1 || row[index] == true : among(U"X1", text[index]));
        }
        return marks;
    }
    if (row.is_array() && row[0].is_number()) refuse(row, key, "a mark, 0 or 1, for each square or vertex");
    TapsBuilder builder(with_level_symbols({}));
    return board_in(value, key, builder).black();
}

WeightTable weights_in(const Json& value) {
    if (!value.is_array()) refuse(value, "weights", "rows of numbers, or one list");
    NumberTable table;
    if (value.empty() || !value[0].is_array()) {
        table.add_json_row(value, 0);
    } else {
        for (const Json& row : value) table.add_json_row(row, 0);
    }
    return {{static_cast<int>(table.lines.size()), static_cast<int>(table.columns)}, std::move(table.values)};
}

std::int64_t number_in(const Json& value, std::string_view key, int first, std::int64_t count) {
    if (first == 0 && value == count) refuse(value, key, fmt::format("0 to {}; --first 1 counts from 1", count - 1));
    return whole_in(value, key, first, count - 1 + first) - first;
}

std::vector<int> numbers_in(const Json& list, std::string_view key, int first, std::int64_t count) {
    if (!list.is_array()) refuse(list, key, "a list of numbers");
    std::vector<int> numbers;
    numbers.reserve(list.size());
    for (const Json& item : list) numbers.push_back(static_cast<int>(number_in(item, key, first, count)));
    return numbers;
}

}  // namespace fewest::formats

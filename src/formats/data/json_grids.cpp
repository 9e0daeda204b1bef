#include "formats/data/json_grids.hpp"

#include <cmath>

namespace fewest::formats {
namespace {

Cell json_cell(const Json& value, char32_t null_symbol, const BoardBuilder& builder) {
    if (value.is_null()) return {null_symbol, {}};
    if (value.is_boolean()) return {value.get<bool>() ? true_cell : false_cell, {}};
    if (value.is_string()) return builder.splitter().make_cell(value.get_ref<const std::string&>());
    const double number = value.is_number() ? value.get<double>() : -1;
    if (number >= 0 && number <= 9 && number == std::floor(number)) return {U'0' + static_cast<int>(number), {}};
    throw BadValue(value, fmt::format("found {}, expected a cell: a digit or a symbol", describe_value(value)));
}

void add_json_cells(const Json& list, char32_t null_symbol, bool flat, BoardBuilder& builder) {
    Cells cells;
    if (list.is_string()) {
        const std::string_view text = list.get_ref<const std::string&>();
        const bool spaced = builder.splitter().has_mark(text, ' ');
        if (spaced && (text.front() == ' ' || text.back() == ' ' || text.find("  ") != std::string_view::npos)) {
            throw BadValue(list, "found spaces in place of cells, expected a symbol such as '.' for each empty one");
        }
        builder.splitter().split_cells(text, cells);
    } else if (list.is_array()) {
        for (const Json& item : list) cells.push_back(json_cell(item, null_symbol, builder));
    } else {
        throw BadValue(list, fmt::format("found {}, expected a row: a string or an array", describe_value(list)));
    }
    const std::optional<Refusal> refusal = flat ? builder.add_flat_board(cells) : builder.add_row(cells);
    if (!refusal) return;
    if (list.is_array()) throw BadValue(refusal->cell < list.size() ? list[refusal->cell] : list, refusal->message);
    const std::string_view text = list.get_ref<const std::string&>();
    throw BadValue(list, refusal->message, refusal->position_in({text}, cells, text).column);
}

}  // namespace

void add_json_row(const Json& row, char32_t null_symbol, BoardBuilder& builder) {
    add_json_cells(row, null_symbol, false, builder);
}

bool is_flat_board(const Json& value, const BoardBuilder& builder) {
    const Size size = builder.wanted_size().value_or(Size{0, 0});
    const auto area = static_cast<std::uint64_t>(size.rows) * size.columns;
    Cells cells;
    if (value.is_string()) builder.splitter().split_cells(value.get_ref<const std::string&>(), cells);
    if (area == 0 || !value.is_array()) return area > 0 && cells.size() == area;
    return value.size() == area && !value[0].is_array() &&
           !(value[0].is_string() && json_cell(value[0], 0, builder).word());
}

void add_json_grid(const Json& grid, char32_t null_symbol, BoardBuilder& builder) {
    if (is_flat_board(grid, builder)) return add_json_cells(grid, null_symbol, true, builder);
    if (!grid.is_array() || grid.empty()) {
        throw BadValue(grid, fmt::format("found {}, expected an array of rows", describe_value(grid)));
    }
    if (!grid[0].is_array() && !grid[0].is_string()) {
        throw BadValue(grid, fmt::format("found a flat array of {}, expected an array of rows, or {}; a list of black "
                                         "tiles belongs under the key 'black'",
                                         counted(static_cast<std::int64_t>(grid.size()), "cell"),
                                         builder.wanted_size() ? "as many as --size gives" : "--size with its shape"));
    }
    for (const Json& row : grid) add_json_row(row, null_symbol, builder);
}

}  // namespace fewest::formats

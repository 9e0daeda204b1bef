#include "formats/levels/points_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

#include "formats/build/rules.hpp"
#include "formats/data/number_table.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

constexpr std::size_t no_column = ~std::size_t{0};

/// The columns of x or the row, y or the column, z, and the weight.
using Columns = std::array<std::size_t, 4>;
constexpr std::array<std::string_view, 4> column_names{"x row", "y column col", "z", "weight weights"};

class PointHeader {
public:
    PointHeader(const NumberTable& table, const removals::ReadOptions& options) : table_(table), options_(options) {
        for (const auto& [key, name] : options.keys) {
            if (!is_one_of(key, "x y z weight row column"))
                fail(position(), "found {} in --keys, expected x, y, z or weight", quote(key));
        }
        for (std::size_t column = 0; column < table.names.size(); ++column) place(column);
    }

    // Text above the rows is their header if it has a known name, or as many names as they have columns.
    [[nodiscard]] bool exists() const {
        const bool has_known_name = others_.size() + blanks_ < table_.names.size();
        if (has_known_name) return !table_.names_in_comment || table_.names.size() - blanks_ <= table_.columns;
        return table_.names.size() == table_.columns && (!table_.names_in_comment || table_.names_parted);
    }

    Columns columns(TextInput& input) {
        if (columns_[0] == no_column && columns_[1] == no_column && others_.size() == 2) {
            columns_[0] = others_[0];
            columns_[1] = others_[1];
            others_.clear();
        }
        if (columns_[0] == no_column || columns_[1] == no_column) {
            fail(position(),
                 "found a header without both coordinates, expected the columns x and y, or row and column; --keys "
                 "x=NAME,y=NAME names others");
        }
        const std::size_t last = std::max({columns_[0] + 1, columns_[1] + 1, columns_[2] + 1, columns_[3] + 1});
        if (table_.names.size() < table_.columns || last > table_.columns) {
            fail(position(), "found a header of {}, expected one for each of the {} columns",
                 counted(std::ssize(table_.names), "name"), table_.columns);
        }
        std::vector<std::string> ignored;
        for (const std::size_t column : others_) {
            const std::string& name = table_.names[column];
            const std::string_view stem = std::string_view(name).substr(0, name.find_first_of(" _(["));
            const std::size_t meant = is_word(stem, "z") ? 2 : is_one_of(stem, "w weight weights cost costs") ? 3 : 0;
            if (meant > 0 && columns_[meant] == no_column) {
                fail(position(), "found the column {0}, expected --keys {1}={2} if it is that, or --ignore {2}",
                     quote(name), meant == 2 ? "z" : "weight", printable(name));
            }
            ignored.push_back(quote(name));
        }
        if (!ignored.empty())
            input.note(table_.names_line, fmt::format("ignored the columns {}", fmt::join(ignored, ", ")));
        return columns_;
    }

private:
    [[nodiscard]] Position position() const { return {std::max<std::int64_t>(table_.names_line, 1), 1}; }

    void place(std::size_t column) {
        std::string_view name = table_.names[column];
        const auto is_it = [name](const std::string& other) { return is_word(name, other); };
        blanks_ += name.empty() ? 1 : 0;
        for (const auto& [key, own] : options_.keys) name = is_it(own) ? key : name;
        if (is_one_of(name, "id index") || name.empty() ||
            std::any_of(options_.ignore.begin(), options_.ignore.end(), is_it))
            return;
        const auto role = std::find_if(column_names.begin(), column_names.end(),
                                       [name](auto names) { return is_one_of(name, names); });
        if (role == column_names.end()) return others_.push_back(column);
        if (std::exchange(columns_[role - column_names.begin()], column) != no_column && !table_.names_in_comment) {
            fail(position(), "found the column {} after another for the same, expected one; --ignore skips a column",
                 quote(name));
        }
    }

    const NumberTable& table_;
    const removals::ReadOptions& options_;
    Columns columns_{no_column, no_column, no_column, no_column};
    std::vector<std::size_t> others_;
    std::size_t blanks_ = 0;
};

Columns columns_by_place(const NumberTable& table, TextInput& input) {
    if (table.names_line > 0 && !table.names_in_comment)
        input.note(table.names_line, "skipped a line of text above the numbers");
    const auto is_filled = [&table](std::size_t column) {
        for (std::size_t index = column; index < table.values.size(); index += table.columns) {
            if (!std::isnan(table.values[index])) return true;
        }
        return table.faults.contains(column);
    };
    std::vector<std::size_t> filled;
    for (std::size_t column = 0; column < table.columns; ++column) {
        if (is_filled(column)) filled.push_back(column);
    }
    if (filled.size() != 2 && filled.size() != 3) {
        fail({table.lines.front(), 1}, "found {}, expected `x y` or `x y weight`, or a header that names the columns",
             counted(std::ssize(filled), "number"));
    }
    const auto is_fraction = [](double value) { return value > std::floor(value); };
    const auto first = table.values.begin();
    if (table.first_row_is_digits && first[0] == 0 && first[1] == 1 && (table.columns == 2 || first[2] == 2) &&
        std::any_of(first, table.values.end(), is_fraction)) {
        fail({table.lines.front(), 1},
             "found a first line that may be a header, expected names such as x,y in its place, or above it if it is a "
             "point");
    }
    return {filled[0], filled[1], no_column, filled.size() == 3 ? filled[2] : no_column};
}

struct PointList {
    int dimensions = 2;
    std::vector<double> coordinates;
    std::vector<double> weights;
    std::vector<std::int64_t> lines;
};

PointList points_in(const NumberTable& table, const Columns& columns) {
    PointList points;
    points.dimensions = columns[2] == no_column ? 2 : 3;
    for (const std::size_t column : columns) table.require_numbers(column);
    for (std::size_t row = 0; row < table.lines.size(); ++row) {
        const std::span values(&table.values[row * table.columns], table.columns);
        if (std::all_of(values.begin(), values.end(), [](double value) { return std::isnan(value); })) continue;
        for (std::size_t role = 0; role < columns.size(); ++role) {
            if (columns[role] == no_column) continue;
            const double value = values[columns[role]];
            if (std::isnan(value) || (role == 3 && value < 0)) {
                fail({table.lines[row], 1}, "found {}, expected {}",
                     std::isnan(value) ? "a blank" : fmt::to_string(value),
                     role == 3 ? "a weight from 0 up" : "a coordinate");
            }
            (role == 3 ? points.weights : points.coordinates).push_back(value);
        }
        points.lines.push_back(table.lines[row]);
    }
    return points;
}

// The smallest board that holds the points, or why there is none.
std::optional<InputError> place_on_lattice(const PointList& list, Size largest, std::vector<Point>& points) {
    std::array least{HUGE_VAL, HUGE_VAL};
    std::array most{-HUGE_VAL, -HUGE_VAL};
    for (std::size_t index = 0; index < list.coordinates.size(); ++index) {
        const double value = list.coordinates[index];
        const std::size_t axis = index % 2;
        least[axis] = std::min(least[axis], value);
        most[axis] = std::max(most[axis], value);
        const int side = axis == 0 ? largest.rows : largest.columns;
        if (list.dimensions == 2 && value == std::floor(value) && most[axis] - least[axis] < side) continue;
        return InputError(list.lines[index / list.dimensions], 1,
                          fmt::format("found {}, expected two whole coordinates that span at most {} rows and {} "
                                      "columns; other positions take --radius alone",
                                      value, largest.rows, largest.columns));
    }
    for (std::size_t index = 0; index < list.coordinates.size(); index += 2) {
        points.push_back({static_cast<int>(list.coordinates[index] - least[0]),
                          static_cast<int>(list.coordinates[index + 1] - least[1])});
    }
    return std::nullopt;
}

// Weights and locks come with a value a point, and move to the squares.
void make_lattice(const PointList& list, const removals::ReadOptions& options, removals::StatedRules stated,
                  removals::Level& level) {
    Size size = options.size.value_or(Size{});
    for (const Point point : level.points)
        size = {std::max(size.rows, point.row + 1), std::max(size.columns, point.column + 1)};
    const std::size_t count = level.points.size();
    const auto locks = static_cast<std::size_t>(stated.locked ? stated.locked->rows() * stated.locked->columns() : 0);
    if ((stated.weights && stated.weights->values.size() != count) || (stated.locked && locks != count)) {
        throw std::invalid_argument(
            fmt::format("found another number of weights or locks, expected one for each of {} points", count));
    }
    level.board = removals::Board(size.rows, size.columns, {stated.wrap.value_or(false), stated.radius});
    for (const auto& [letter, moves] : stated.define) level.board.define(letter, moves);
    WeightTable weights{size, std::vector<double>(stated.weights ? std::size_t{1} * size.rows * size.columns : 0)};
    Grid locked(size.rows, size.columns);
    for (std::size_t index = 0; index < count; ++index) {
        const auto [row, column] = level.points[index];
        if (level.board.at(row, column) != removals::Square::empty)
            fail({list.lines[index], 1}, "found an earlier point again, expected each point once");
        level.board.set(row, column, options.piece.value_or(removals::Square::king));
        if (stated.weights) weights.values[row * size.columns + column] = stated.weights->values[index];
        if (stated.locked)
            locked.set(row, column,
                       stated.locked->at(index / stated.locked->columns(), index % stated.locked->columns()));
    }
    if (stated.weights) stated.weights = std::make_shared<const WeightTable>(std::move(weights));
    if (stated.locked) stated.locked = std::move(locked);
    add_to_board(stated, false, level.board);
}

}  // namespace

bool read_points(TextInput& input, const removals::ReadOptions& options, removals::Level& level) {
    removals::ReadOptions own = options;
    const removals::StatedRules& stated = own.stated;
    if (!options.piece && !stated.radius)
        throw std::invalid_argument("found --points alone, expected --piece or --radius with it");
    if (stated.wrap.value_or(false) && !options.size) {
        throw std::invalid_argument("found --points and --wrap, expected --size with them for the size of the torus");
    }
    const NumberTable table = read_number_table(input);
    const auto is_number = [](double value) { return !std::isnan(value); };
    if (std::none_of(table.values.begin(), table.values.end(), is_number))
        fail({1, 1}, "found no points, expected `x y` or `x y weight`");
    PointHeader header(table, options);
    PointList list = points_in(table, header.exists() ? header.columns(input) : columns_by_place(table, input));
    const Position start{list.lines.front(), 1};
    if (!list.weights.empty()) {
        if (stated.weights) fail(start, "found a weight with each point, expected them here or in --weights");
        own.stated.weights = std::make_shared<const WeightTable>(
            WeightTable{{1, static_cast<int>(list.weights.size())}, std::move(list.weights)});
    }
    const auto obstacle = place_on_lattice(
        list, options.size.value_or(Size{removals::longest_side, removals::longest_side}), level.points);
    const double radius = stated.radius.value_or(1);
    const bool needs_lattice = options.piece || options.size;
    if (obstacle && needs_lattice) throw InputError(*obstacle);
    blame(start, [&] {
        if (needs_lattice || (!obstacle && radius >= 1 && radius <= removals::largest_radius && !stated.complement)) {
            make_lattice(list, options, stated, level);
        } else {
            level = removals::level_of(Graph::of_points(list.dimensions, std::move(list.coordinates), radius), own);
        }
    });
    level.line = start.line;
    return skip_to_more(input);
}

}  // namespace fewest::formats

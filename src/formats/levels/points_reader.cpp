#include "formats/levels/points_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>

#include "formats/build/weights.hpp"
#include "formats/json/json_reader.hpp"
#include "formats/levels/number_rows.hpp"
#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

class PointList {
public:
    PointList(const std::vector<std::string>& header, Size largest) : header_(header), largest_(largest) {}

    void add(NumberRow& row) {
        std::vector<double>& values = row.values;
        while (!values.empty() && std::isnan(values.back())) values.pop_back();
        if (values.empty()) return;
        if (lines_.empty()) learn_columns(row);
        if (values.size() != fields_) {
            fail(row.position, "found " + counted(std::ssize(values), "number") + ", expected " +
                                   std::to_string(fields_) + " as for the first point");
        }
        if (column_first_) std::swap(values[0], values[1]);
        for (std::size_t axis = 0; axis < 2; ++axis) add_coordinate(axis, values[axis], row.position);
        places_.push_back({values[0], values[1]});
        if (fields_ == 3) weights_.push_back(values[2]);
        lines_.push_back(row.position);
    }

    void make_level(const removals::ReadOptions& options, removals::Level& level) const {
        if (lines_.empty()) fail({1, 1}, "found no points, expected `row column` or `row column weight`");
        const removals::Rules rules{.wrap = options.stated.wrap.value_or(options.rules.wrap),
                                    .radius = options.stated.radius ? options.stated.radius : options.rules.radius};
        const Size size = options.size.value_or(
            Size{static_cast<int>(most_[0] - least_[0]) + 1, static_cast<int>(most_[1] - least_[1]) + 1});
        level.board = removals::Board(size.rows, size.columns, rules);
        level.line = lines_.front().line;
        for (const auto& [letter, moves] : options.stated.define) level.board.define(letter, moves);
        for (std::size_t index = 0; index < places_.size(); ++index) {
            const Point point{static_cast<int>(places_[index][0] - least_[0]),
                              static_cast<int>(places_[index][1] - least_[1])};
            if (level.board.at(point.row, point.column) != removals::Square::empty) {
                const auto first = std::find(places_.begin(), places_.end(), places_[index]) - places_.begin();
                fail(lines_[index], "found the point of line " + std::to_string(lines_[first].line) +
                                        " again, expected each point once");
            }
            level.board.set(point.row, point.column, options.piece.value_or(removals::Square::king));
            level.points.push_back(point);
        }
        if (options.stated.weights && !weights_.empty()) {
            fail(lines_.front(), "found a weight with each point, expected them here or in --weights");
        }
        if (options.stated.weights) weigh(options.stated.weights->values, level);
        if (!weights_.empty()) weigh(weights_, level);
    }

private:
    // A header is no guess, but one that names other columns shows that these are not the ones wanted.
    void learn_columns(const NumberRow& row) {
        fields_ = row.values.size();
        if (fields_ != 2 && fields_ != 3) {
            fail(row.position, "found " + counted(std::ssize(row.values), "number") +
                                   ", expected `row column` or `row column weight`");
        }
        if (header_.size() < fields_) return;
        if (header_.size() > fields_ && header_[fields_] == "WEIGHT") {
            fail(row.position, "found a point without a weight, expected the one that the header names");
        }
        column_first_ = is_one_of(header_[0], {"COLUMN", "COL"}) && header_[1] == "ROW";
        if (is_one_of(header_[0], {"", "ID", "INDEX", "WEIGHT", "W"}) ||
            (fields_ == 3 && is_one_of(header_[2], {"ROW", "COLUMN", "COL", "X", "Y", "Z", "J", "ID", "INDEX"}))) {
            fail({std::max<std::int64_t>(row.position.line - 1, 1), 1},
                 "found a header with other columns, expected `row column` or `row column weight` and no more");
        }
    }

    void add_coordinate(std::size_t axis, double value, Position position) {
        if (value != std::floor(value) || std::abs(value) > static_cast<double>(largest_json_whole)) {
            fail(position, "found " + (std::isnan(value) ? "a blank" : number_text(value)) +
                               ", expected a whole number of at most 15 digits: a row or column of the lattice");
        }
        least_[axis] = std::min(least_[axis], value);
        most_[axis] = std::max(most_[axis], value);
        const int side = axis == 0 ? largest_.rows : largest_.columns;
        if (most_[axis] - least_[axis] >= side || std::ssize(lines_) > std::int64_t{largest_.rows} * largest_.columns) {
            fail(position, "found points that span " + number_text(most_[axis] - least_[axis] + 1) +
                               (axis == 0 ? " rows" : " columns") + ", expected distinct ones within " +
                               std::to_string(side));
        }
    }

    void weigh(const std::vector<double>& values, removals::Level& level) const {
        if (values.size() != places_.size()) {
            fail(lines_.front(), "found " + counted(std::ssize(values), "weight") + ", expected one for each of " +
                                     counted(std::ssize(places_), "point"));
        }
        const int columns = level.board.columns();
        std::vector<std::int32_t> weights(static_cast<std::size_t>(level.board.rows()) * columns);
        for (std::size_t index = 0; index < values.size(); ++index) {
            if (!is_weight(values[index])) fail(lines_[index], weight_refusal(values[index], "the weights", values));
            weights[level.points[index].row * columns + level.points[index].column] =
                static_cast<std::int32_t>(values[index]);
        }
        level.board.set_weights(std::move(weights));
    }

    const std::vector<std::string>& header_;
    Size largest_;
    std::size_t fields_ = 0;
    bool column_first_ = false;
    std::array<double, 2> least_{HUGE_VAL, HUGE_VAL};
    std::array<double, 2> most_{-HUGE_VAL, -HUGE_VAL};
    std::vector<std::array<double, 2>> places_;
    std::vector<double> weights_;
    std::vector<Position> lines_;
};

}  // namespace

bool read_points(TextInput& input, const removals::ReadOptions& options, removals::Level& level) {
    if (!options.piece && !options.stated.radius && !options.rules.radius) {
        throw std::invalid_argument("found --points alone, expected --piece or --radius with it");
    }
    if (options.stated.wrap.value_or(options.rules.wrap) && !options.size) {
        throw std::invalid_argument("found --points and --wrap, expected --size with them for the size of the torus");
    }
    NumberRows rows(input, true);
    PointList points(rows.header(), options.size.value_or(Size{removals::longest_side, removals::longest_side}));
    for (NumberRow row; rows.next(row);) points.add(row);
    points.make_level(options, level);
    return rows.has_more();
}

}  // namespace fewest::formats

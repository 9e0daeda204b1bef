// Levels and their results: as JSON, as drawings, as models and as pickles.
#include <nanobind/stl/tuple.h>

#include <array>
#include <stdexcept>
#include <tuple>

#include "binding.hpp"

namespace fewest::python {
namespace {

using namespace nb::literals;

std::string json_of(const AnyLevel& any) {
    return any.visit([](const auto& level) { return text_of([&](const Sink& sink) { write_level(sink, level); }); });
}

const std::vector<Point>& points_of(const AnyLevel& any) {
    return *any.visit([](const auto& level) { return &level.points; });
}

Drawing drawing_of(const AnyLevel& any, const Answer* answer) {
    return any.visit([answer](const auto& level) {
        return answer == nullptr ? fewest::drawing_of(level)
                                 : fewest::drawing_of(level, &answer->result, answer->marginals);
    });
}

nb::tuple pixels_of(const AnyLevel& level, const Answer* answer) {
    PixelFormat format;
    nb::list rows;
    write_pixels([&format](const PixelFormat& found) { format = found; },
                 [&rows](std::span<const std::uint8_t> row) { rows.append(nb::bytes(row.data(), row.size())); },
                 drawing_of(level, answer));
    return nb::make_tuple(format.width, format.palette, rows);
}

// On a board the mask has its shape, and for points and vertices it is one list.
nb::object stays_in(const Answer& answer) {
    const auto* level = std::get_if<removals::Level>(answer.level.level.get());
    if (level == nullptr || answer.result.status == Status::unsolvable) return nb::none();
    Result kept{.solution = Grid(level->board.rows(), level->board.columns())};
    for (int row = 0; row < level->board.rows(); ++row) {
        for (int column = 0; column < level->board.columns(); ++column) {
            const removals::Square square = level->board.at(row, column);
            const bool is_piece = square != removals::Square::empty && square != removals::Square::wall;
            kept.solution.set(row, column, is_piece && !answer.result.solution.at(row, column));
        }
    }
    nb::object mask = array_of(kept, level->points);
    return level->board.graph() != nullptr || !level->points.empty() ? mask.attr("ravel")() : mask;
}

bool has_picture(const AnyLevel& any) {
    return any.visit([](const auto& level) { return !level.is_graph; });
}

nb::tuple quiet_patterns_of(const AnyLevel& any, bool with_patterns) {
    const taps::Board& board = std::get<taps::Level>(*any.level).board;
    const taps::QuietPatterns patterns(board);
    nb::list arrays;
    for (int index = 0; index < patterns.nullity() && with_patterns; ++index) {
        arrays.append(array_of({.solution = patterns.at(index), .digits = patterns.digits(index)}, {}));
    }
    return nb::make_tuple(
        text_of([&](const Sink& sink) { write_size(sink, {board.rows(), board.columns()}, patterns); }), arrays);
}

// A pickle needs only to draw and to certify: the package keeps the keys and the arrays by itself.
using Pickle = std::tuple<bool, std::string, int, std::int64_t, std::int64_t, std::optional<std::int64_t>,
                          std::optional<std::int64_t>, nb::object>;

Pickle pickle_of(const Answer& answer) {
    const Result& result = answer.result;
    return {answer.level.level->index() == 0,
            json_of(answer.level),
            static_cast<int>(result.status),
            result.count,
            result.lower_bound,
            result.cost,
            result.cost_bound,
            array_of(result, {})};
}

void unpickle(Answer& place, const Pickle& pickle) {
    const auto& [is_taps, json, status, count, lower_bound, cost, cost_bound, array] = pickle;
    const AnyLevel level = is_taps ? AnyLevel(taps::parse_level(json)) : AnyLevel(removals::parse_level(json));
    Result result{.status = static_cast<Status>(status),
                  .count = count,
                  .lower_bound = lower_bound,
                  .cost = cost,
                  .cost_bound = cost_bound,
                  .scale = level.visit([](const auto& one) { return one.board.weight_scale(); })};
    const auto cells = nb::cast<AnyArray>(array);
    const std::vector<std::uint8_t> digits = cells.size() > 0 ? digits_in(cells) : std::vector<std::uint8_t>();
    // Lists by tile have become buttons, so the moves may have another shape.
    const auto* tiles = result.status == Status::unsolvable ? nullptr : std::get_if<taps::Level>(level.level.get());
    Grid marks = tiles != nullptr ? Grid(tiles->board.move_rows(), tiles->board.move_columns())
                                  : Grid(static_cast<int>(cells.shape(0)), static_cast<int>(cells.shape(1)));
    for (std::int64_t index = 0; index < std::ssize(digits); ++index) {
        if (digits[index] != 0)
            marks.set(static_cast<int>(index / marks.columns()), static_cast<int>(index % marks.columns()));
    }
    if (cells.dtype() != nb::dtype<bool>()) result.digits = digits;
    (result.status == Status::unsolvable ? result.witness : result.solution) = std::move(marks);
    new (&place) Answer{level, std::move(result)};
}

}  // namespace

void bind_answers(nb::module_& module) {
    nb::class_<AnyLevel>(module, "Level")
        .def("json", json_of)
        .def_prop_ro("name",
                     [](const AnyLevel& any) { return any.visit([](const auto& level) { return level.name; }); })
        .def_prop_ro("unit",
                     [](const AnyLevel& any) {
                         return any.visit([](const auto& level) { return level.board.weight_scale().value_of(1); });
                     })
        .def_prop_ro("has_picture", has_picture)
        .def("quiet_patterns", quiet_patterns_of)
        .def("pixels", pixels_of, "answer"_a.none())
        .def(
            "svg",
            [](const AnyLevel& level, const Answer* answer) {
                return text_of([&](const Sink& sink) { write_svg(sink, drawing_of(level, answer)); });
            },
            "answer"_a.none())
        .def(
            "text",
            [](const AnyLevel& level, const Answer* answer, int width) {
                return text_of(
                    [&](const Sink& sink) { write_text(sink, drawing_of(level, answer), {.width = width}); });
            },
            "answer"_a.none(), "width"_a);

    nb::class_<Answer>(module, "Answer")
        .def_ro("level", &Answer::level)
        .def_prop_ro(
            "status",
            [](const Answer& answer) {
                return std::array{"optimal", "unsolvable", "stopped"}.at(static_cast<int>(answer.result.status));
            })
        .def_prop_ro("count", [](const Answer& answer) { return answer.result.count; })
        .def("json",
             [](const Answer& answer) {
                 return answer.level.visit([&](const auto& level) {
                     return text_of([&](const Sink& sink) { write_result(sink, level, answer.result); });
                 });
             })
        .def("line",
             [](const Answer& answer) {
                 const auto* level = std::get_if<removals::Level>(answer.level.level.get());
                 return level == nullptr ? taps::answer_line(answer.result) : answer_line(level->board, answer.result);
             })
        .def("marks", [](const Answer& answer) { return array_of(answer.result, points_of(answer.level)); })
        .def("stays", stays_in)
        .def("__getstate__", pickle_of)
        .def("__setstate__", unpickle);
}

}  // namespace fewest::python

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
        return Drawing{&level.board, answer != nullptr ? &answer->result : nullptr, level.name};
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

std::string model_of(const AnyLevel& any, std::string_view name) {
    if (name != "opb" && name != "lp" && name != "dimacs") {
        throw std::invalid_argument("found the format '" + std::string(name) + "', expected opb, lp or dimacs");
    }
    const ModelFormat format = name == "opb" ? ModelFormat::opb : name == "lp" ? ModelFormat::lp : ModelFormat::dimacs;
    return any.visit(
        [&](const auto& level) { return text_of([&](const Sink& sink) { write_model(level.board, format, sink); }); });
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
                  .cost_bound = cost_bound};
    const auto cells = nb::cast<AnyArray>(array);
    const std::vector<std::uint8_t> digits = cells.size() > 0 ? digits_in(cells) : std::vector<std::uint8_t>();
    // A matrix has become buttons, so the moves may have another shape.
    const auto* tiles = result.status == Status::unsolvable ? nullptr : std::get_if<taps::Level>(level.level.get());
    Grid marks = tiles != nullptr ? Grid(tiles->board.move_rows(), tiles->board.move_columns())
                                  : Grid(size_of(cells).rows, size_of(cells).columns);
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
        .def("model", model_of)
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
                 return answer.level.level->index() == 0 ? taps::answer_line(answer.result)
                                                         : removals::answer_line(answer.result);
             })
        .def("marks", [](const Answer& answer) { return array_of(answer.result, points_of(answer.level)); })
        .def("__getstate__", pickle_of)
        .def("__setstate__", unpickle);
}

}  // namespace fewest::python

// A puzzle with options: all that reads a level or searches.
#include <nanobind/stl/tuple.h>

#include <array>
#include <type_traits>

#include "binding.hpp"

namespace fewest::python {
namespace {

using namespace nb::literals;
using WeightArray = nb::ndarray<const double, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using EdgeArray = nb::ndarray<const std::int64_t, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;

void warn_of(std::int64_t line, std::string_view note) {
    const nb::gil_scoped_acquire gil;
    nb::module_::import_("fewest._errors").attr("warn_of")(line, note);
}

class AnyRequest {
public:
    AnyRequest(bool is_taps, std::string_view json, const std::optional<WeightArray>& weights,
               const std::string& checkpoint) {
        if (is_taps) request_ = taps::request_of(json);
        if (!is_taps) request_ = removals::request_of(json);
        std::visit(
            [&](auto& request) {
                request.reading.on_note = warn_of;
                request.limits.checkpoint = checkpoint;
                if (!weights) return;
                const Size size{static_cast<int>(weights->shape(0)), static_cast<int>(weights->shape(1))};
                request.reading.stated.weights = std::make_shared<const WeightTable>(
                    WeightTable{size, std::vector<double>(weights->data(), weights->data() + weights->size())});
            },
            request_);
    }

    [[nodiscard]] AnyLevel parse(const nb::bytes& text) const {
        const std::string_view view = view_of(text);
        const nb::gil_scoped_release unlocked;
        return std::visit([view](const auto& request) { return AnyLevel(parse_level(view, request.reading)); },
                          request_);
    }

    [[nodiscard]] AnyLevel from_cells(Size size, std::span<const std::uint8_t> cells) const {
        return std::visit(
            [&](const auto& request) {
                auto board = board_of(size, cells, request.reading);
                return AnyLevel(Level<decltype(board)>{.board = std::move(board)});
            },
            request_);
    }

    [[nodiscard]] AnyLevel from_graph(int vertices, const EdgeArray& ends) const {
        std::vector<Graph::Edge> edges(ends.shape(0));
        for (std::size_t edge = 0; edge < edges.size(); ++edge) edges[edge] = {ends(edge, 0), ends(edge, 1)};
        const Graph graph(vertices, std::move(edges));
        return std::visit([&graph](const auto& request) { return AnyLevel(level_of(graph, request.reading)); },
                          request_);
    }

    [[nodiscard]] AnyLevel blank() const {
        return from_cells(
            std::visit([](const auto& request) { return request.reading.size.value_or(Size{}); }, request_), {});
    }

    [[nodiscard]] std::string model(const AnyLevel& any) const {
        const auto format =
            std::visit([](const auto& request) { return request.to.value_or(ModelFormat::lp); }, request_);
        return any.visit([&](const auto& level) {
            return text_of([&](const Sink& sink) { write_model(level.board, format, sink); });
        });
    }

    [[nodiscard]] CheckOptions check_options() const {
        return std::visit([](const auto& request) { return request.check; }, request_);
    }

    /// A function that gives the next level, or None. `read` gives up to so many bytes.
    [[nodiscard]] nb::object reader(const nb::object& read) const {
        const Source source = [read](std::span<char> buffer) {
            return view_of(nb::cast<nb::bytes>(read(buffer.size()))).copy(buffer.data(), buffer.size());
        };
        if (const auto* request = std::get_if<taps::Request>(&request_)) {
            return levels_of<taps::Level>(std::make_shared<taps::Reader>(source, request->reading));
        }
        return levels_of<removals::Level>(
            std::make_shared<removals::Reader>(source, std::get<removals::Request>(request_).reading));
    }

    [[nodiscard]] Answer solve_level(const AnyLevel& any, nb::handle progress, nb::handle cluster_object) const {
        const std::unique_ptr<Cluster> cluster = cluster_of(cluster_object);
        Options options = limits(progress);
        options.cluster = cluster.get();
        const nb::gil_scoped_release unlocked;
        return {any, any.visit([&options](const auto& level) { return solve(level.board, options); })};
    }

    [[nodiscard]] nb::tuple count_optima(const AnyLevel& any, nb::handle progress) const {
        const Options options = limits(progress);
        OptimaOptions wanted = std::visit([](const auto& request) { return request.optima; }, request_);
        nb::list solutions;
        Optima counted;
        const std::string json = any.visit([&](const auto& level) {
            wanted.on_solution = [&](const Optima& /*found*/, const Result& solution) {
                const nb::gil_scoped_acquire gil;
                solutions.append(array_of(solution, level.points));
            };
            const nb::gil_scoped_release unlocked;
            return text_of([&](const Sink& sink) { counted = write_optima(sink, level, wanted, options); });
        });
        return nb::make_tuple(Answer{any, std::move(counted.result), std::move(counted.marginals)}, json, solutions);
    }

    /// The levels as JSON, what could not be made, and whether a limit ended the work early.
    [[nodiscard]] std::tuple<std::vector<std::string>, std::vector<std::string>, bool> generate_levels(
        const AnyLevel* shape, nb::handle progress) const {
        std::vector<std::string> levels;
        const auto add = [&levels](const auto& level, const Result* solved) {
            levels.push_back(text_of([&](const Sink& sink) { write_level(sink, level, solved); }));
        };
        const Options options = limits(progress);
        const nb::gil_scoped_release unlocked;
        const auto make = [&](auto request) {
            constexpr std::size_t puzzle = std::is_same_v<decltype(request), taps::Request> ? 0 : 1;
            request.limits = options;
            return make_levels(request, shape == nullptr ? nullptr : &std::get<puzzle>(*shape->level).board, add);
        };
        Making making = std::visit(make, request_);
        return {std::move(levels), std::move(making.missing), making.stop_reason != StopReason::none};
    }

    /// Against the next of the answers, or without any against the level's par.
    [[nodiscard]] Finding check(const AnyLevel& any, AnswerChecker* answers) const {
        const Options options = limits(nb::none());
        const nb::gil_scoped_release unlocked;
        return any.visit([&](const auto& level) {
            return answers != nullptr ? answers->check(level, options) : check_par(level, options);
        });
    }

    [[nodiscard]] Certificate certify_answer(const Answer& answer) const {
        const Options options = limits(nb::none());
        const nb::gil_scoped_release unlocked;
        return answer.level.visit([&](const auto& level) { return certify(level.board, answer.result, options); });
    }

private:
    [[nodiscard]] Options limits(nb::handle progress) const {
        return attended(std::visit([](const auto& request) { return request.limits; }, request_), progress);
    }

    template <class Level, class Reader>
    static nb::object levels_of(std::shared_ptr<Reader> reader) {
        return nb::cpp_function([reader = std::move(reader)]() -> std::optional<AnyLevel> {
            Level level;
            return reader->next(level) ? std::optional(AnyLevel(std::move(level))) : std::nullopt;
        });
    }

    std::variant<taps::Request, removals::Request> request_;
};

void bind_checks(nb::module_& module) {
    nb::class_<Finding>(module, "Finding")
        .def_prop_ro("verdict",
                     [](const Finding& finding) {
                         return std::array{"right", "wrong", "undecided"}.at(static_cast<int>(finding.verdict));
                     })
        .def_ro("message", &Finding::message)
        .def_ro("only_replayed", &Finding::only_replayed);
    nb::class_<AnswerChecker>(module, "Answers")
        .def(
            "__init__",
            [](AnswerChecker* place, const nb::bytes& text, const AnyRequest& request) {
                new (place) AnswerChecker(source_of(view_of(text)), request.check_options());
            },
            nb::keep_alive<1, 2>())
        .def("surplus", &AnswerChecker::surplus);
    nb::class_<Certificate>(module, "Certificate")
        .def_ro("model", &Certificate::model)
        .def_ro("proof", &Certificate::proof)
        .def_ro("obstacle", &Certificate::obstacle);
}

}  // namespace

void bind_requests(nb::module_& module) {
    bind_checks(module);
    nb::class_<AnyRequest>(module, "Request")
        .def(nb::init<bool, std::string_view, const std::optional<WeightArray>&, const std::string&>(), "is_taps"_a,
             "json"_a, "weights"_a.none(), "checkpoint"_a)
        .def("parse", &AnyRequest::parse)
        .def(
            "from_array",
            [](const AnyRequest& request, const AnyArray& array) {
                return request.from_cells(size_of(array), digits_in(array));
            },
            "array"_a.noconvert())
        .def("from_graph", &AnyRequest::from_graph)
        .def("blank", &AnyRequest::blank)
        .def("model", &AnyRequest::model)
        .def("reader", &AnyRequest::reader)
        .def("solve", &AnyRequest::solve_level, "level"_a, "progress"_a.none(), "cluster"_a.none())
        .def("optima", &AnyRequest::count_optima, "level"_a, "progress"_a.none())
        .def("generate", &AnyRequest::generate_levels, "shape"_a.none(), "progress"_a.none())
        .def("check", &AnyRequest::check, "level"_a, "answers"_a.none())
        .def("certify", &AnyRequest::certify_answer);
}

}  // namespace fewest::python

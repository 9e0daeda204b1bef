// Results, counts of the best solutions, and what holds for a shape, as JSON.
#include "formats/write/result_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <type_traits>
#include <utility>

#include <fewest/removals.hpp>
#include <fewest/taps.hpp>

#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

// For a board read as points, a solution or witness is one row with a mark a point.
void write_marks(TextWriter& out, std::span<const Point> points, const Result& result) {
    const Grid& marks = result.status == Status::unsolvable ? result.witness : result.solution;
    if (points.empty()) return out.json_marks(marks, result.digits);
    out.json_rows(1, [&](int /*row*/) {
        for (const Point point : points) out << (marks.at(point.row, point.column) ? 'X' : '.');
    });
}

void write_measures(TextWriter& out, const Result& result, bool weighted) {
    if (result.status == Status::unsolvable) {
        out << R"(,"status":"unsolvable","count":null,"lower_bound":null)"
            << (weighted ? R"(,"cost":null,"cost_bound":null)" : "");
        return;
    }
    out << (result.status == Status::optimal ? R"(,"status":"optimal")" : R"(,"status":"stopped")");
    if (result.status == Status::stopped) out << R"(,"stop_reason":")" << name_of(result.stop_reason) << '"';
    out << R"(,"count":)" << result.count << R"(,"lower_bound":)";
    if (!result.cost) return void(out << result.lower_bound);
    out << R"(null,"cost":)" << cost_text(*result.cost, result.scale) << R"(,"cost_bound":)"
        << cost_text(result.cost_bound.value_or(0), result.scale);
    if (result.scale.tolerance > 0) out << R"(,"tolerance":)" << fmt::to_string(result.scale.tolerance);
}

// Leaves the object open for more keys.
template <class Board>
void open_result(TextWriter& out, const Level<Board>& level, const Result& result, const Origin& origin) {
    const bool unsolvable = result.status == Status::unsolvable;
    const bool weighted = !level.board.weights().empty();
    out << R"({"board":)" << origin.number;
    if (!origin.file.empty()) out << R"(,"file":)" << json_string(origin.file);
    if (!level.name.empty()) out << R"(,"name":)" << json_string(level.name);
    out << R"(,"rows":)" << level.board.rows() << R"(,"columns":)" << level.board.columns();
    write_measures(out, result, weighted);
    if constexpr (std::is_same_v<Board, removals::Board>) {
        const Kept kept = kept_by(level.board, result);
        out << R"(,"kept":)" << (unsolvable ? "null" : std::to_string(kept.pieces));
        if (weighted) out << R"(,"kept_weight":)" << (unsolvable ? "null" : cost_text(kept.weight, result.scale));
    }
    out << (unsolvable ? R"(,"solution":null,"witness":)" : R"(,"solution":)");
    write_marks(out, level.points, result);
    if (level.labels.empty()) return;
    out << R"(,"labels":)";
    out.json_list(level.labels.size(), 0, [&](std::size_t vertex) { out << json_string(level.labels[vertex]); });
}

template <class Board>
void write_whole_result(const Sink& sink, const Level<Board>& level, const Result& result, const Origin& origin) {
    TextWriter out(sink);
    open_result(out, level, result, origin);
    out << '}';
    out.flush();
}

bool has_list_of_moves(const taps::Level& level) {
    return level.is_graph ||
           (level.board.rules().pattern.buttons() != nullptr && !level.board.rules().pattern.by_tile());
}

bool has_list_of_moves(const removals::Level& level) { return level.board.graph() != nullptr || !level.points.empty(); }

template <class Board>
void write_marginals(TextWriter& out, const Level<Board>& level, std::span<const double> shares) {
    out << R"(,"marginals":)" << (shares.empty() ? "null" : "");
    if (shares.empty()) return;
    const auto columns = static_cast<std::size_t>(level.board.columns());
    const std::span<const Point> points = level.points;
    out.json_list(
        points.empty() ? shares.size() : points.size(), has_list_of_moves(level) ? 0 : columns, [&](std::size_t move) {
            out << fmt::to_string(shares[points.empty() ? move : points[move].row * columns + points[move].column]);
        });
}

// The solutions are written as they are found.
template <class Board>
Optima count_and_write(const Sink& sink, const Level<Board>& level, OptimaOptions wanted, const Options& options,
                       const Origin& origin) {
    TextWriter out(sink);
    const bool has_solutions = wanted.list > 0 || wanted.sample > 0;
    const auto write_counts = [&](const Optima& found) {
        open_result(out, level, found.result, origin);
        out << R"(,"optima":)" << (found.counts.empty() ? "null" : "");
        if (!found.counts.empty())
            out.json_rows(static_cast<int>(found.counts.size()), [&](int more) { out << found.counts[more]; });
        if (has_solutions) out << R"(,"solutions":[)";
    };
    bool begun = false;
    wanted.on_solution = [&, pass_on = wanted.on_solution](const Optima& found, const Result& solution) {
        if (pass_on) pass_on(found, solution);
        std::exchange(begun, true) ? void(out << ',') : write_counts(found);
        write_marks(out, level.points, solution);
    };
    Optima found = optima(level.board, wanted, options);
    if (!begun) write_counts(found);
    if (has_solutions) out << ']';
    if (wanted.marginals) write_marginals(out, level, found.marginals);
    // A stopped result has the key already.
    if (found.stop_reason != StopReason::none && found.result.status != Status::stopped) {
        out << R"(,"stop_reason":")" << name_of(found.stop_reason) << '"';
    }
    out << '}';
    out.flush();
    return found;
}

}  // namespace

Kept kept_by(const removals::Board& board, const Result& result) {
    const std::span<const removals::Square> squares = removals::BoardAccess::squares(board);
    const std::span<const std::int32_t> weights = board.weights();
    Kept kept{std::count_if(squares.begin(), squares.end(), removals::is_piece) - result.count,
              -result.cost.value_or(0)};
    for (std::size_t index = 0; index < weights.size(); ++index) {
        kept.weight += removals::is_piece(squares[index]) ? weights[index] : 0;
    }
    return kept;
}

std::string_view name_of(StopReason reason) {
    switch (reason) {
        case StopReason::time_limit: return "time_limit";
        case StopReason::memory_limit: return "memory_limit";
        case StopReason::requested: return "requested";
        default: return "out_of_reach";
    }
}

}  // namespace fewest::formats

namespace fewest {

void taps::write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin) {
    formats::write_whole_result(sink, level, result, origin);
}

void removals::write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin) {
    formats::write_whole_result(sink, level, result, origin);
}

Optima taps::write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options,
                          const Origin& origin) {
    return formats::count_and_write(sink, level, wanted, options, origin);
}

Optima removals::write_optima(const Sink& sink, const Level& level, const OptimaOptions& wanted, const Options& options,
                              const Origin& origin) {
    return formats::count_and_write(sink, level, wanted, options, origin);
}

void taps::write_size(const Sink& sink, Size size, const QuietPatterns& patterns) {
    sink(fmt::format(R"({{"rows":{},"columns":{},"nullity":{},"solutions":"{}","solvable_one_in":"{}"}})", size.rows,
                     size.columns, patterns.nullity(), patterns.solutions(), patterns.solvable_one_in()));
}

}  // namespace fewest

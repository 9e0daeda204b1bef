#include "formats/write/result_json.hpp"

#include <algorithm>

#include "removals/board_access.hpp"

namespace fewest::formats {
namespace {

template <class Board>
void write_numbers_of_result(TextWriter& out, const Level<Board>& level, const Result& result, const Origin& origin) {
    out << R"({"board":)" << origin.number;
    if (!origin.file.empty()) (out << R"(,"file":)").json_string(origin.file);
    if (!level.name.empty()) (out << R"(,"name":)").json_string(level.name);
    out << R"(,"rows":)" << level.board.rows() << R"(,"columns":)" << level.board.columns();
    if (result.status == Status::unsolvable) {
        out << R"(,"status":"unsolvable","count":null,"lower_bound":null)";
        if (!level.board.weights().empty()) out << R"(,"cost":null,"cost_bound":null)";
        return;
    }
    out << (result.status == Status::optimal ? R"(,"status":"optimal")" : R"(,"status":"stopped")");
    if (result.status == Status::stopped) out << R"(,"stop_reason":")" << name_of(result.stop_reason) << '"';
    out << R"(,"count":)" << result.count << R"(,"lower_bound":)";
    if (result.cost) {
        out << R"(null,"cost":)" << *result.cost << R"(,"cost_bound":)" << result.cost_bound.value_or(0);
    } else {
        out << result.lower_bound;
    }
}

template <class Board>
void write_whole_result(const Sink& sink, const Level<Board>& level, const Result& result, const Origin& origin) {
    TextWriter out(sink);
    open_result(out, level, result, origin);
    out << '}';
    out.flush();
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

void write_solution(TextWriter& out, std::span<const Point> points, const Result& result) {
    if (points.empty()) return out.json_marks(result.solution, result.digits);
    out.json_rows(1, [&](int /*row*/) {
        for (const Point point : points) out << (result.solution.at(point.row, point.column) ? 'X' : '.');
    });
}

void open_result(TextWriter& out, const taps::Level& level, const Result& result, const Origin& origin) {
    write_numbers_of_result(out, level, result, origin);
    const bool unsolvable = result.status == Status::unsolvable;
    out << (unsolvable ? R"(,"solution":null,"witness":)" : R"(,"solution":)");
    out.json_marks(unsolvable ? result.witness : result.solution, result.digits);
}

void open_result(TextWriter& out, const removals::Level& level, const Result& result, const Origin& origin) {
    write_numbers_of_result(out, level, result, origin);
    const Kept kept = kept_by(level.board, result);
    out << R"(,"kept":)" << kept.pieces;
    if (result.cost) out << R"(,"kept_weight":)" << kept.weight;
    out << R"(,"solution":)";
    write_solution(out, level.points, result);
}

}  // namespace fewest::formats

namespace fewest {

void taps::write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin) {
    formats::write_whole_result(sink, level, result, origin);
}

void removals::write_result(const Sink& sink, const Level& level, const Result& result, const Origin& origin) {
    formats::write_whole_result(sink, level, result, origin);
}

}  // namespace fewest

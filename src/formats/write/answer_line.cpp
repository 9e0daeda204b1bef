// The contests' output lines, and those for a cost and for a graph.
#include <fmt/format.h>

#include <fewest/taps_text.hpp>

#include "formats/write/result_json.hpp"

namespace fewest {
namespace {

std::string range_text(std::int64_t low, std::int64_t high, const Result& result) {
    if (result.status != Status::stopped) return cost_text(high, result.scale);
    return fmt::format("between {} and {}", cost_text(low, result.scale), cost_text(high, result.scale));
}

std::string minimum_text(const Result& result) {
    return range_text(result.cost_bound.value_or(result.lower_bound), result.cost.value_or(result.count), result);
}

}  // namespace

std::string cost_text(std::int64_t units, WeightScale scale) {
    return scale.decimals == 0 ? fmt::to_string(units) : fmt::to_string(scale.value_of(units));
}

std::string taps::answer_line(const Result& result) {
    if (result.status == Status::unsolvable) return "Damaged billboard.";
    return result.cost ? "Least cost: " + minimum_text(result) : "You have to tap " + minimum_text(result) + " tiles.";
}

std::string removals::answer_line(const Result& result) {
    if (result.status == Status::unsolvable) return "No solution: two locked pieces are in conflict.";
    return (result.cost ? "Least cost: " : "Minimum Number of Pieces to be removed: ") + minimum_text(result);
}

std::string removals::answer_line(const Board& board, const Result& result) {
    if (board.graph() == nullptr || board.graph()->dimensions() > 0 || result.status == Status::unsolvable)
        return answer_line(result);
    const formats::Kept kept = formats::kept_by(board, result);
    const std::int64_t found = result.cost ? kept.weight : kept.pieces;
    const std::int64_t gap = result.cost.value_or(result.count) - result.cost_bound.value_or(result.lower_bound);
    return fmt::format("Minimum vertex cover: {}. Maximum independent set: {}.", minimum_text(result),
                       range_text(found, found + gap, result));
}

}  // namespace fewest

// The contests' output lines, and the line for a cost.
#include <array>
#include <charconv>
#include <cstring>
#include <string>
#include <string_view>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

namespace fewest {
namespace {

/// `before`, the count, the cost or both bounds, and `after`, with one allocation.
std::string line_with_count(std::string_view before, const Result& result, std::string_view after) {
    constexpr int longest_number = 20;
    std::array<char, 128> line;
    char* end = line.data();
    const auto add_text = [&end](std::string_view text) {
        std::memcpy(end, text.data(), text.size());
        end += text.size();
    };
    add_text(before);
    if (result.status == Status::stopped) {
        add_text("between ");
        end = std::to_chars(end, end + longest_number, result.cost_bound.value_or(result.lower_bound)).ptr;
        add_text(" and ");
    }
    end = std::to_chars(end, end + longest_number, result.cost.value_or(result.count)).ptr;
    add_text(after);
    return {line.data(), end};
}

}  // namespace

std::string taps::answer_line(const Result& result) {
    if (result.status == Status::unsolvable) return "Damaged billboard.";
    if (result.cost) return line_with_count("Least cost: ", result, "");
    return line_with_count("You have to tap ", result, " tiles.");
}

std::string removals::answer_line(const Result& result) {
    if (result.cost) return line_with_count("Least cost: ", result, "");
    return line_with_count("Minimum Number of Pieces to be removed: ", result, "");
}

}  // namespace fewest

// The parts of a result as JSON, which counts of the best solutions and the check of answers share.
#pragma once

#include <cstdint>
#include <string_view>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/write/text_writer.hpp"

namespace fewest::formats {

/// The pieces that a solution leaves on the board, and their weight.
struct Kept {
    std::int64_t pieces = 0;
    std::int64_t weight = 0;
};
Kept kept_by(const removals::Board& board, const Result& result);

std::string_view name_of(StopReason reason);

/// Both write the object of a result, and leave it open for more keys.
void open_result(TextWriter& out, const taps::Level& level, const Result& result, const Origin& origin);
void open_result(TextWriter& out, const removals::Level& level, const Result& result, const Origin& origin);

/// The rows of a solution. For a board read as points, that is one row with a mark a point.
void write_solution(TextWriter& out, std::span<const Point> points, const Result& result);

}  // namespace fewest::formats

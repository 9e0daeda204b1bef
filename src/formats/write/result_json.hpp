// The parts of a result that its line, its JSON and the check of answers share.
#pragma once

#include <cstdint>
#include <string_view>

#include <fewest/removals_text.hpp>

#include "formats/write/text_writer.hpp"

namespace fewest::formats {

/// The pieces that a solution leaves on the board, and their weight.
struct Kept {
    std::int64_t pieces = 0;
    std::int64_t weight = 0;
};
Kept kept_by(const removals::Board& board, const Result& result);

std::string_view name_of(StopReason reason);

}  // namespace fewest::formats

// Files that are no boards, but are often given as one.
#pragma once

#include <string_view>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Throws an error with the name of the format, if a line that starts so belongs to one.
void refuse_foreign_file(std::string_view start, Position position);

}  // namespace fewest::formats

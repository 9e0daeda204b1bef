// Well-known formats that hold no board, so that each is refused by its name.
#pragma once

#include <string_view>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Throws InputError if the next line, which begins with `start`, opens such a file. It may look ahead, after which
/// `start` is no longer valid.
void refuse_foreign_file(TextInput& input, std::string_view start);

}  // namespace fewest::formats

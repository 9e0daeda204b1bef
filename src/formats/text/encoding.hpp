// UTF-16 as UTF-8.
#pragma once

#include <string_view>

#include <fewest/input.hpp>

namespace fewest::formats {

/// `read_already` holds the bytes after the byte-order mark that were taken from `source`.
Source utf16_as_utf8(Source source, bool big_endian, std::string_view read_already);

}  // namespace fewest::formats

// Recognises UTF-16 and UTF-32 and turns them into UTF-8.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/input.hpp>

namespace fewest::formats {

struct WideEncoding {
    /// Bytes in a code unit: 2 or 4.
    std::size_t unit = 2;
    bool big_endian = false;
};

/// Whether the first two bytes are a reason to wait for four and ask `wide_encoding`.
bool may_be_wide(std::string_view start) noexcept;
/// From the first four bytes, with or without a byte-order mark.
std::optional<WideEncoding> wide_encoding(std::string_view start) noexcept;

/// A source of UTF-8. `read_already` holds the bytes that were taken from `source` to recognise the encoding.
Source as_utf8(Source source, WideEncoding encoding, std::string_view read_already);

}  // namespace fewest::formats

// Lines of one or two numbers, and whether such a line gives a size or is a row of digits.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/grid/lines.hpp"

namespace fewest::formats {

struct SizeLine {
    int count = 0;
    /// One number is stored twice.
    std::array<std::int64_t, 2> values{};
    /// A piece of the line: the first number.
    std::string_view start;
    /// As in "01", which only a row has.
    bool leading_zero = false;

    /// `0 0` or `0`.
    [[nodiscard]] bool is_zero() const noexcept { return values[0] == 0 && values[1] == 0 && !leading_zero; }
};

std::optional<SizeLine> size_line_of(std::string_view text);

/// Whether `text` is START, END or another such word, in either case and with any blank cells around it.
bool is_keyword(std::string_view text, std::string_view keyword);

/// For a copy of the next line of the input. Throws if it is as good a header as a row.
bool is_header(const SizeLine& size, const Shape& shape, bool after_headed_board, Lines& lines);

}  // namespace fewest::formats

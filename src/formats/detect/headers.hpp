// Lines of one or two numbers, and whether such a line gives a size or is a row of 0s and 1s.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/detect/line_judge.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

struct SizeLine {
    int count = 0;
    /// One number is stored twice.
    std::array<std::int64_t, 2> values{};
    /// From the first number to the last: a piece of the line.
    std::string_view text;
    /// The line has more separators than it needs, as a spreadsheet writes it.
    bool padded = false;
    /// A blank cell comes first.
    bool indented = false;

    /// `0 0` or `0`.
    [[nodiscard]] bool is_zero() const noexcept {
        return values[0] == 0 && values[1] == 0 && text.find("00") == std::string_view::npos;
    }
};

std::optional<SizeLine> size_line_of(std::string_view text);

/// Whether `text` is START, END or another capital word, in either case and with any blank cells around it.
bool is_keyword(std::string_view text, std::string_view keyword);

enum class NumbersAre : std::uint8_t { header, row, column_labels };

/// For a copy of the next line of the input. It looks ahead no further than the board, if this is its header.
NumbersAre role_of(const SizeLine& size, std::string_view text, LineJudge& judge, TextInput& input);

}  // namespace fewest::formats

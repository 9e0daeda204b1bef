// Rows of numbers, for weights and points: CSV, between spaces, or in brackets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "formats/data/document.hpp"

namespace fewest::formats {

struct NumberTable {
    /// The fields of the last line of text or comment above the rows, which may be a header.
    std::vector<std::string> names{};
    std::int64_t names_line = 0;
    bool names_in_comment = false;
    /// Whether more than spaces parts them.
    bool names_parted = false;

    std::size_t columns = 0;
    /// Row by row, with NaN for a blank and for what is no number.
    std::vector<double> values{};
    /// The line of each row.
    std::vector<std::int64_t> lines{};
    /// For each column with something that is no number, the first such error.
    std::map<std::size_t, InputError> faults{};
    /// Whether the first row is a line with a single digit in each field.
    bool first_row_is_digits = false;

    void require_numbers(std::size_t column) const;
    /// Adds a list of numbers and nulls. Throws BadValue.
    void add_json_row(const Json& row, std::int64_t line);
};

/// Reads to the end of the input, or of the first table in brackets.
NumberTable read_number_table(TextInput& input);
/// Whether more than spaces and comments is left. If so, the input is at its start.
bool skip_to_more(TextInput& input);

}  // namespace fewest::formats

// Turns rows of two symbols into bits, a vector at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace fewest::formats {

struct TextRows {
    /// Up to 63 bytes past the end of each row are loaded and ignored.
    std::string_view text;
    std::size_t rows = 1;
    std::size_t columns = 0;
    /// Bytes from the start of one row to the start of the next.
    std::size_t pitch = 0;
};

/// Writes each row as whole words, with a 1 for `lit`. Returns false if some byte is neither `lit` nor `white`.
bool pack_rows(const TextRows& rows, char lit, char white, std::uint64_t* words);

}  // namespace fewest::formats

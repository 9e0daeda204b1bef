// Turns rows of text into a board's cells, a vector at a time.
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

inline constexpr std::size_t widest_packed_pieces = 16;
/// For rows of at most so many of K Q R B N E with a space between: writes the letters, with '.' for E, and up to
/// that many bytes past the last. Returns false if there is any other byte.
bool pack_pieces(const TextRows& rows, std::uint8_t* squares);

}  // namespace fewest::formats

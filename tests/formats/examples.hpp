// Tables of inputs and what they must read as.
#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/reading.hpp"

namespace fewest::testing {

struct Example {
    std::string_view input;
    /// As `read_all` writes it. An error may stop after its place, as in "X. !3:1:".
    std::string_view expected;
    /// Words that the error must have.
    std::string_view cause{};
};

inline void expect_read(const std::string& read, const Example& example) {
    SCOPED_TRACE(::testing::PrintToString(std::string(example.input.substr(0, 300))) + " gave " + read.substr(0, 300));
    const bool error = example.expected.find('!') != std::string_view::npos;
    EXPECT_EQ(error ? read.substr(0, example.expected.size()) : read, example.expected);
    EXPECT_NE(read.find(example.cause), std::string::npos) << example.cause;
}

inline void expect_tiles(std::initializer_list<Example> examples, const taps::ReadOptions& options = {}) {
    for (const Example& example : examples) expect_read(tiles(example.input, options), example);
}

inline void expect_pieces(std::initializer_list<Example> examples, const removals::ReadOptions& options = {}) {
    for (const Example& example : examples) expect_read(pieces(example.input, options), example);
}

/// UTF-16 or UTF-32.
template <class Unit>
std::string bytes_of(std::basic_string_view<Unit> text, bool big_endian) {
    std::string bytes;
    for (const Unit unit : text) {
        for (std::size_t index = 0; index < sizeof(Unit); ++index) {
            bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - index : index)));
        }
    }
    return bytes;
}

}  // namespace fewest::testing

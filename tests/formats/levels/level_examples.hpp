// Tables of inputs and the levels that they must read as.
#pragma once

#include <string>

#include "formats/examples.hpp"

namespace fewest::testing {

/// The levels as JSON with a space between them, then any notes after a ~, then any error after a !.
template <class Reader, class Level, class Options>
std::string levels_from(std::string_view text, std::size_t piece, Options options) {
    std::string read;
    std::string notes;
    options.on_note = [&](std::int64_t line, std::string_view note) {
        notes += " ~" + std::to_string(line) + ": " + std::string(note);
    };
    try {
        Reader reader(in_pieces(text, piece), options);
        for (Level level; reader.next(level);) {
            read += read.empty() ? "" : " ";
            write_level([&read](std::string_view json) { read += json; }, level);
        }
    } catch (const InputError& error) {
        notes += (read.empty() && notes.empty() ? "!" : " !") + std::string(error.what());
    }
    return read + notes;
}

inline std::string tap_levels(std::string_view text, std::string_view options = "{}") {
    const taps::ReadOptions reading = taps::request_of(options).reading;
    std::string whole = levels_from<taps::Reader, taps::Level>(text, text.size(), reading);
    EXPECT_EQ(whole, (levels_from<taps::Reader, taps::Level>(text, 1, reading)));
    return whole;
}

inline std::string chess_levels(std::string_view text, std::string_view options = "{}") {
    return levels_from<removals::Reader, removals::Level>(text, 3, removals::request_of(options).reading);
}

template <class Read>
void expect_levels(const Read& read, std::string_view options, std::initializer_list<Example> examples) {
    for (const Example& example : examples) expect_read(read(example.input, options), example);
}

}  // namespace fewest::testing

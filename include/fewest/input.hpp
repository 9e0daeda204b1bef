// What the readers and writers of both puzzles share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// Text that is no board. `what()` is "LINE:COLUMN: what was found and what was expected".
class InputError : public std::invalid_argument {
public:
    InputError(std::int64_t line, std::int64_t column, const std::string& message)
        : std::invalid_argument(std::to_string(line) + ':' + std::to_string(column) + ": " + message),
          line_(line),
          column_(column) {}

    /// Both count from 1.
    [[nodiscard]] std::int64_t line() const noexcept { return line_; }
    [[nodiscard]] std::int64_t column() const noexcept { return column_; }

private:
    std::int64_t line_;
    std::int64_t column_;
};

/// Fills the start of the buffer with the bytes at hand and returns their number, or 0 at the end of input.
/// A reader calls it only when it cannot finish a board without more.
using Source = std::function<std::size_t(std::span<char> buffer)>;

/// Told of what a reader skips, such as a title or an unknown key. No note stands for a doubt about the board.
using NoteHandler = std::function<void(std::int64_t line, std::string_view note)>;

/// Takes written text piece by piece, since one answer can hold billions of squares.
using Sink = std::function<void(std::string_view text)>;

/// A source of this text, which must outlive it.
[[nodiscard]] Source source_of(std::string_view text);

/// The text as UTF-8 that is safe to show: control characters are spelled as in JSON, and stray bytes are U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

/// Only `dimacs`, which includes PACE, is known from the text itself.
enum class GraphFormat : std::uint8_t { dimacs, metis, counted, edges };

struct Size {
    int rows = 1;
    int columns = 1;

    friend bool operator==(const Size&, const Size&) = default;
};

/// What moves cost, as written: row by row, with NaN for a blank. Only a board tells which values count.
struct WeightTable {
    Size size{};
    std::vector<double> values{};
};

/// A grid of numbers, as CSV, between spaces or as an array of rows. Throws InputError.
[[nodiscard]] WeightTable read_weights(Source source, const NoteHandler& on_note = nullptr);

}  // namespace fewest

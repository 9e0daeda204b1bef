// Skips what lies between boards, chooses the form of each once, and calls its reader. docs/formats.md has the grammar.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "formats/forms/array_reader.hpp"
#include "formats/grid/grid_reader.hpp"
#include "formats/grid/headers.hpp"

namespace fewest::formats {

class BoardFinder {
public:
    BoardFinder(TextInput& input, BoardBuilder& builder) : input_(input), builder_(builder), lines_(input, builder) {}

    enum class Found : std::uint8_t {
        board,   ///< The builder holds it.
        levels,  ///< The next line starts JSON with levels, which the caller reads.
        graph,   ///< The same for a graph with a `p` line.
        nothing
    };
    Found next();
    /// The first title above the latest board, or nothing.
    std::string take_title() { return std::exchange(title_, {}); }

    /// Whether the input stands between two boards, where another reader may take one.
    [[nodiscard]] bool between_boards() const noexcept { return !finished_ && !arrays_ && last_ != Form::picture; }
    /// Tells of a board with a header that another reader took.
    void note_headed_board(std::int64_t columns) noexcept { finish_board(Form::headed, columns); }

private:
    enum class Form : std::uint8_t { none, headed, sized, picture, lone_row, other };

    // Each of these gives `nothing` for lines that it skipped, and no value if the next line is not its form.
    using Step = std::optional<Found>;
    Step read_by_start();
    Step read_line();
    Step read_text();
    Step read_numbers(const SizeLine& size, const Shape& shape);
    Step read_under_size(const std::optional<SizeLine>& numbers, const Shape& shape);
    Step read_chess_board();
    Step read_one_line();
    Found read_title_or_grid(const Shape& shape);
    Found read_terminator();

    Found found(Form form) { return finish_board(form, builder_.columns()), Found::board; }
    void finish_board(Form form, std::int64_t columns) noexcept;
    bool finish();
    [[nodiscard]] Position start_of_line() const { return line_.position_of(lines_.splitter.trim(line_.text)); }
    [[nodiscard]] bool directly_under_board() const noexcept { return last_ != Form::none && !gap_ && !titled_; }
    [[nodiscard]] bool of_taps() const noexcept { return builder_.puzzle() == Puzzle::taps; }
    [[noreturn]] void fail_wrong_puzzle(Position position, std::string_view found) const;

    TextInput& input_;
    BoardBuilder& builder_;
    Lines lines_;
    GridReader grids_{lines_};
    std::optional<ArrayReader> arrays_;

    /// A copy of the next line of the input, which outlasts looking ahead.
    std::string text_;
    Line line_;

    Form last_ = Form::none;
    std::int64_t last_columns_ = 0;
    /// What came since the last board.
    bool gap_ = false;
    bool titled_ = false;
    bool after_comment_ = false;
    bool finished_ = false;
    std::string title_;
    Position title_position_;
    /// Under --size, the number of boards that the first line promises, and the number so far.
    std::optional<std::int64_t> promised_boards_;
    std::int64_t boards_ = 0;
};

}  // namespace fewest::formats

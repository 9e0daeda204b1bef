// Splits the input into boards: skips what lies between them, recognises the form of each and calls its reader.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fewest/input.hpp>

#include "formats/build/board_builder.hpp"
#include "formats/detect/headers.hpp"
#include "formats/detect/line_judge.hpp"
#include "formats/forms/array_reader.hpp"
#include "formats/forms/grid_reader.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

class BoardSplitter {
public:
    BoardSplitter(TextInput& input, BoardBuilder& builder, TitleHandler on_title);

    enum class Next : std::uint8_t {
        board,   ///< The builder holds it.
        levels,  ///< The next line starts JSON with levels, which the caller reads.
        end
    };
    Next next();
    /// The first title above the latest board, or nothing.
    std::string take_title() { return std::exchange(title_, {}); }

    /// Whether the input stands between two boards, where another reader may take one.
    [[nodiscard]] bool between_boards() const noexcept {
        return !finished_ && last_ != Last::array && last_ != Last::picture;
    }
    /// Tells of a board with a header that another reader took.
    void note_headed_board(std::int64_t columns) noexcept;

private:
    /// The form of the last board.
    enum class Last : std::uint8_t { none, headed, sized, picture, array, other };
    enum class Step : std::uint8_t { skipped, board, levels, not_this };

    Step read_unbounded_form();
    Step read_line();
    Step read_text();
    Step read_numbers(const SizeLine& size);
    Step read_terminator();
    Step read_sized();
    Step read_chess_header();
    Step read_position();
    Step read_joined_rows();
    Step read_column_labels();
    Step read_grid_or_title();
    Step read_grid();

    Step found(Last form);
    bool is_top_of_box();
    void skip_title();
    void require_no_surplus_row(const RowShape& shape) const;
    bool finish();
    bool skip_block_comment(std::string_view start);
    bool skip_text_after_picture(std::string_view start);
    [[nodiscard]] Position start_of_line() const;
    bool is_row_under_labels();
    [[nodiscard]] bool directly_under_board() const noexcept { return last_ != Last::none && !gap_ && !titled_; }

    TextInput& input_;
    BoardBuilder& builder_;
    TitleHandler on_title_;
    LineJudge judge_;
    GridReader grids_;
    ArrayReader arrays_;

    /// A copy of the next line of the input, which outlasts looking ahead.
    std::string text_;
    Line line_;

    Last last_ = Last::none;
    std::int64_t last_columns_ = 0;
    /// What came since the last board.
    bool gap_ = false;
    bool titled_ = false;
    bool after_comment_ = false;
    bool finished_ = false;
    std::string title_;
    /// Under --size, the number of boards that the first line promises, and the number so far.
    std::optional<std::int64_t> promised_boards_;
    std::int64_t boards_ = 0;
    std::optional<Position> first_title_position_;
    std::string first_title_;
};

}  // namespace fewest::formats

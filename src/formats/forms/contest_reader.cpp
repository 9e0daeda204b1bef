#include "formats/forms/contest_reader.hpp"

#include <cstring>

#include "core/grid_access.hpp"
#include "formats/build/pack_rows.hpp"
#include "formats/text/characters.hpp"
#include "taps/board_access.hpp"

namespace fewest::formats {
namespace {

/// Walks through text whose lines all end the same way, in LF or CR LF.
class ContestText {
public:
    explicit ContestText(TextInput& input) : input_(input), all_(input.bytes(1)), rest_(all_) {
        while (take("\n") || take("\r\n")) ++lines_;
    }

    // A length that is known while compiling makes the comparison one instruction.
    template <std::size_t WithNul>
    bool take(const char (&text)[WithNul]) {
        if (rest_.size() < WithNul - 1 || std::memcmp(&rest_.front(), text, WithNul - 1) != 0) return false;
        rest_.remove_prefix(WithNul - 1);
        return true;
    }
    bool take_line_end() {
        ending_ = take("\r") ? 2 : 1;
        ++lines_;
        return take("\n");
    }
    /// From 1 to 99, or else 0.
    std::size_t take_size() {
        std::size_t size = 0;
        for (int digits = 0; digits < 2 && !rest_.empty() && is_digit(rest_.front()); ++digits) {
            size = 10 * size + static_cast<std::size_t>(rest_.front() - '0');
            if (size == 0) break;
            rest_.remove_prefix(1);
        }
        return size;
    }
    /// Their text is empty unless all are at hand and end where they should.
    TextRows take_rows(std::size_t rows, std::size_t length) {
        const TextRows taken{rest_, rows, length, length + ending_};
        if (rest_.size() < rows * taken.pitch) return {};
        unsigned misplaced = 0;
        const char first_of_ending = ending_ == 2 ? '\r' : '\n';
        for (std::size_t row = 0; row < rows * taken.pitch; row += taken.pitch) {
            misplaced |= (rest_[row + length] ^ first_of_ending) | (rest_[row + taken.pitch - 1] ^ '\n');
        }
        rest_.remove_prefix(rows * taken.pitch);
        lines_ += static_cast<std::int64_t>(rows);
        return misplaced == 0 ? taken : TextRows{};
    }

    [[nodiscard]] std::int64_t line() const { return input_.line_number() + lines_; }
    void consume() { input_.skip(all_.size() - rest_.size(), lines_); }

private:
    TextInput& input_;
    std::string_view all_;
    std::string_view rest_;
    std::int64_t lines_ = 0;
    std::size_t ending_ = 1;
};

}  // namespace

bool try_contest_board(TextInput& input, const TapsBuilder& builder, taps::Level& level) {
    ContestText text(input);
    level.line = text.line();
    const std::size_t rows = text.take_size();
    const std::size_t columns = text.take(" ") ? text.take_size() : 0;
    if (rows == 0 || columns == 0 || !text.take_line_end()) return false;
    const TextRows tiles = text.take_rows(rows, columns);
    if (tiles.text.empty()) return false;
    const auto height = static_cast<int>(rows);
    const auto width = static_cast<int>(columns);
    Grid black(height, width);
    if (!pack_rows(tiles, 'X', '.', GridAccess::words(black).data()) ||
        !taps::size_fits(height, width, builder.rules(), false)) {
        return false;
    }
    taps::BoardAccess::assign(level.board, std::move(black), Grid(), builder.rules());
    text.consume();
    return true;
}

bool try_contest_board(TextInput& input, RemovalsBuilder& builder, removals::Level& level) {
    ContestText text(input);
    level.line = text.line();
    if (!text.take("START") || !text.take_line_end()) return false;
    const std::size_t columns = text.take_size();
    const std::size_t rows = text.take_line_end() ? text.take_size() : 0;
    if (rows == 0 || columns == 0 || !text.take_line_end()) return false;
    const TextRows squares = text.take_rows(rows, 2 * columns - 1);
    if (squares.text.empty() || !text.take("END") || !text.take_line_end()) return false;
    if (!builder.take_contest_rows({squares.text, rows, columns, squares.pitch}, level.board)) return false;
    text.consume();
    return true;
}

}  // namespace fewest::formats

// The answers that `check` is given: `--json` objects, judge lines and bare numbers, in any mixture.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/grid.hpp>

#include "failure.hpp"
#include "io/input.hpp"
#include "settings.hpp"

namespace fewest::cli {

/// What an answer says about its board.
struct Claim {
    /// Where it starts in its file.
    std::int64_t line = 0;
    bool is_json = false;
    bool unsolvable = false;
    /// The minimum is said to lie from `lower_bound` to `count`.
    std::optional<std::int64_t> lower_bound;
    std::optional<std::int64_t> count;

    // The rest comes from JSON alone.
    bool optimal = false;
    std::optional<Grid> solution;
    std::optional<Grid> witness;
    bool fits_board = true;
};

/// Reads one answer at a time, in memory that depends only on the size of its board. Throws Failure.
class AnswerFile {
public:
    /// `puzzle` is "taps" or "removals".
    AnswerFile(const std::string& path, std::string_view puzzle);

    /// The next answer, taken to be for a board of this size; nothing at the end.
    std::optional<Claim> next(Size board);

    [[nodiscard]] const std::string& name() const noexcept { return input_.name(); }

    static constexpr int end = -1;
    /// The next byte, or `end`. Of UTF-16, each unit is one byte, and `?` if it is not ASCII.
    int peek();
    void advance();
    /// Bad input at the present position.
    [[nodiscard]] Failure refusal(std::string_view message) const;

private:
    enum class Encoding : std::uint8_t { utf8, utf16_low_first, utf16_high_first };

    int next_byte();
    std::string take_until(std::string_view stops);
    Claim plain_claim();

    Input input_;
    std::string_view puzzle_;
    Encoding encoding_ = Encoding::utf8;
    std::array<char, std::size_t{1} << 16U> buffer_{};
    std::string_view unread_;
    std::optional<int> peeked_;
    std::int64_t line_ = 1;
    std::int64_t column_ = 1;
};

/// Reads the JSON object that comes next.
Claim read_json_claim(AnswerFile& file, Size board);

}  // namespace fewest::cli

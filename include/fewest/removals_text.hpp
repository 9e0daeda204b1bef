// Reading chess boards, and writing them and their answers.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <fewest/input.hpp>
#include <fewest/removals_board.hpp>
#include <fewest/result.hpp>

namespace fewest::removals {

/// The contest's line for a result, without a newline.
[[nodiscard]] std::string answer_line(const Result& result);

struct ReadOptions {
    /// Given to every board.
    Rules rules{};
    /// Every occupied square holds this piece: for 0/1 masks, and files where `K` means knight.
    std::optional<Square> piece = std::nullopt;
    /// Accept only what the contest's statement allows, to the byte.
    bool strict = false;
    TitleHandler on_title = nullptr;
};

/// The one board in `text`, in any form. Throws InputError.
[[nodiscard]] Board parse(std::string_view text, const ReadOptions& options = {});

/// Reads boards one at a time, in memory that does not grow with their number.
class Reader {
public:
    explicit Reader(Source source, const ReadOptions& options = {});
    Reader(const Reader&) = delete;
    Reader& operator=(const Reader&) = delete;
    Reader(Reader&&) noexcept;
    Reader& operator=(Reader&&) noexcept;
    ~Reader();

    /// Replaces `board` with the next one, or returns false at the end. Throws InputError.
    bool next(Board& board);

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace fewest::removals

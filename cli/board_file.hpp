// The boards of one input, with its name on every message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fewest/fewest.hpp>

#include "failure.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "io/png_input.hpp"
#include "io/text.hpp"

namespace fewest::cli {

template <class Puzzle>
class BoardFile {
public:
    using Board = typename Puzzle::Board;

    /// `puzzle` must outlive the file.
    BoardFile(const Puzzle& puzzle, const std::string& path)
        : puzzle_(&puzzle), input_(path), reader_(source(), read_options()) {}

    /// Replaces `board` with the next one, or returns false at the end. Throws Failure.
    bool next(Board& board) {
        title_.clear();
        try {
            if (reader_.next(board)) {
                puzzle_->complete(board);
                return true;
            }
        } catch (const InputError& error) {
            throw Failure(Exit::bad_input, input_.name() + ':' + error.what());
        }
        if (titles_ > titles_named) {
            note(fmt::format("{}: note: skipped {}", input_.name(), counted(titles_ - titles_named, "more title")));
        }
        return false;
    }

    [[nodiscard]] const std::string& name() const noexcept { return input_.name(); }
    /// The first title line above the latest board, if it had one.
    [[nodiscard]] const std::string& title() const noexcept { return title_; }

private:
    // A level pack has a title a level, and notes on them all would bury the answers.
    static constexpr std::int64_t titles_named = 10;

    Source source() {
        if (!holds_png(input_)) return [this](std::span<char> buffer) { return input_.read(buffer); };
        if (const std::string_view advice = puzzle_->instead_of_png(); !advice.empty()) {
            throw Failure(Exit::bad_input, fmt::format("{}:1:1: found a PNG, expected {}", input_.name(), advice));
        }
        return png_as_pbm(input_);
    }

    auto read_options() {
        auto options = puzzle_->read_options;
        options.on_title = [this](std::int64_t line, std::string_view title) {
            if (title_.empty()) title_ = title;
            if (++titles_ > titles_named) return;
            note(fmt::format("{}:{}: note: skipped the title {}", input_.name(), line, in_quotes(title)));
        };
        return options;
    }

    const Puzzle* puzzle_;
    Input input_;
    std::string title_;
    std::int64_t titles_ = 0;
    typename Puzzle::Reader reader_;
};

/// The board of a file that must hold just one, which serves as `role`.
template <class Puzzle>
typename Puzzle::Board only_board(const Puzzle& puzzle, const std::string& path, std::string_view role) {
    BoardFile<Puzzle> file(puzzle, path);
    typename Puzzle::Board board;
    typename Puzzle::Board another;
    const bool any = file.next(board);
    if (any && !file.next(another)) return board;
    throw Failure(Exit::bad_input, fmt::format("{}:1:1: found {}, expected one board as the {}", file.name(),
                                               any ? "several boards" : "no board", role));
}

}  // namespace fewest::cli

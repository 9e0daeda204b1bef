// The boards of one input, with its name on every message.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "failure.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "io/png_input.hpp"
#include "io/text.hpp"

namespace fewest::cli {

template <class Puzzle>
class BoardFile {
public:
    BoardFile(const Puzzle& puzzle, const std::string& path)
        : input_(path), reader_(source(puzzle), read_options(puzzle)) {}

    /// Replaces `level` with the next one, or returns false at the end. Throws Failure.
    bool next(typename Puzzle::Level& level) {
        if (input_.naming_errors([&] { return reader_.next(level); })) return true;
        if (titles_ > titles_named) {
            note(fmt::format("{}: note: skipped {}", input_.name(), counted(titles_ - titles_named, "more title")));
        }
        return false;
    }

    [[nodiscard]] const std::string& name() const noexcept { return input_.name(); }

private:
    // A level pack has a title a level, and notes on them all would bury the answers.
    static constexpr std::int64_t titles_named = 10;

    Source source(const Puzzle& puzzle) {
        if (!holds_png(input_)) return input_.source();
        if (const std::string_view advice = puzzle.instead_of_png(); !advice.empty()) {
            throw Failure(Exit::bad_input, fmt::format("{}:1:1: found a PNG, expected {}", input_.name(), advice));
        }
        return png_as_pbm(input_);
    }

    auto read_options(const Puzzle& puzzle) {
        auto options = puzzle.read_options;
        options.on_note = input_.notes();
        options.ready = [this] { return input_.ready(); };
        options.on_title = [this](std::int64_t line, std::string_view title) {
            if (++titles_ <= titles_named) input_.notes()(line, "skipped the title " + in_quotes(title));
        };
        return options;
    }

    Input input_;
    std::int64_t titles_ = 0;
    typename Puzzle::Reader reader_;
};

/// The level of a file that must hold just one, which serves as `role`.
template <class Puzzle>
typename Puzzle::Level only_level(const Puzzle& puzzle, const std::string& path, std::string_view role) {
    BoardFile<Puzzle> file(puzzle, path);
    typename Puzzle::Level level;
    typename Puzzle::Level another;
    const bool any = file.next(level);
    if (any && !file.next(another)) return level;
    throw Failure(Exit::bad_input, fmt::format("{}:{}:1: found {}, expected one board as the {}", file.name(),
                                               any ? another.line : 1, any ? "several boards" : "no board", role));
}

}  // namespace fewest::cli

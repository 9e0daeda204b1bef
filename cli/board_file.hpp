// The boards of one input, with its name on every message.
#pragma once

#include <string>
#include <string_view>

#include "failure.hpp"
#include "io/input.hpp"
#include "io/output.hpp"
#include "io/png_input.hpp"
#include "io/text.hpp"

namespace fewest::cli {

/// The bytes of an input, with a PNG as a PBM unless there is something to offer `instead`.
inline Source source_of_boards(Input& input, std::string_view instead) {
    if (!holds_png(input)) return input.source();
    if (instead.empty()) return png_as_pbm(input);
    throw Failure(Exit::bad_input, fmt::format("{}:1:1: found a PNG, expected {}", input.name(), instead));
}

template <class Puzzle>
class BoardFile {
public:
    BoardFile(const Puzzle& puzzle, const std::string& path)
        : input_(path), reader_(source_of_boards(input_, puzzle.instead_of_png()), read_options(puzzle)) {}

    /// Replaces `level` with the next one, or returns false at the end. Throws Failure.
    bool next(typename Puzzle::Level& level) {
        return input_.naming_errors([&] { return reader_.next(level); });
    }

    [[nodiscard]] const std::string& name() const noexcept { return input_.name(); }

private:
    auto read_options(const Puzzle& puzzle) {
        auto options = puzzle.request.reading;
        options.on_note = input_.notes();
        options.ready = [this] { return input_.ready(); };
        return options;
    }

    Input input_;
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

// The first stage of reading: bytes from a Source become numbered lines, in bounded memory.
// The source is asked for more only when what is at hand does not settle the question, so boards stream.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fewest/input.hpp>

#include "formats/text/characters.hpp"

namespace fewest::formats {

/// The most text that is held at once, in bytes. A chess board of 4,096 a side fits on one line.
inline constexpr std::size_t longest_line = 20'000'000;

struct Position {
    std::int64_t line = 1;
    std::int64_t column = 1;
};

[[noreturn]] void fail(Position position, const std::string& message);
template <class First, class... Others>
[[noreturn]] void fail(Position position, fmt::format_string<First, Others...> format, First&& first,
                       Others&&... others) {
    fail(position, fmt::format(format, std::forward<First>(first), std::forward<Others>(others)...));
}
/// The message of an error without its position.
std::string_view cause_of(const InputError& error);

/// Runs `work`, and reports what a board refuses meanwhile as bad input at `position`.
template <class Work>
auto blame(Position position, const Work& work) {
    try {
        return work();
    } catch (const InputError&) {
        throw;
    } catch (const std::invalid_argument& refusal) {
        fail(position, refusal.what());
    }
}

/// Its text lasts until the input is read again.
struct Line {
    std::string_view text;
    std::int64_t number = 1;
    /// '\n', '\r', or 0 at the end of the input.
    char ending = 0;

    /// Where `part`, a piece of `text`, starts.
    [[nodiscard]] Position position_of(std::string_view part) const noexcept;
};

class TextInput {
    struct Place {
        std::uint64_t offset = 0;
        std::int64_t line = 1;
        /// A line ended with CR, and the LF that may belong to it has not been looked for.
        bool after_carriage_return = false;
        bool lone_carriage_returns = false;
    };

public:
    /// So many bytes past the text at hand may be loaded by vector code.
    static constexpr std::size_t padding = 64;

    explicit TextInput(Source source, NoteHandler on_note = nullptr, std::function<bool()> ready = nullptr);

    /// Passes on a note, unless the same was given before.
    void note(std::int64_t line, const std::string& text);
    /// The same for a title, with one note for all but the first few when `finish_notes` is called.
    void note_title(std::int64_t line, std::string_view title);
    void finish_notes();
    /// The line of the first text that is left, among what can be had without waiting; 0 if there is none.
    std::int64_t line_of_leftovers();

    /// Drops a byte-order mark, and follows one of UTF-16. Call it first, or never to read the bytes as they are.
    void decode();

    /// The next line, or nothing at the end of the input. LF, CR, CR LF and CR CR LF each end one line.
    std::optional<Line> read_line();
    std::optional<Line> peek_line();
    /// Reads the line that `peek_line` has just returned.
    void skip_line(const Line& line) noexcept {
        skip(line.text.size());
        if (line.ending != 0) skip_line_end();
    }
    /// At most `most` bytes of the next line, however long it is.
    std::string_view peek_line_start(std::size_t most);
    [[nodiscard]] bool at_end() { return bytes(1).empty(); }
    [[nodiscard]] std::int64_t line_number() const noexcept { return place_.line; }
    /// In bytes of UTF-8, after any byte-order mark.
    [[nodiscard]] std::uint64_t offset() const noexcept { return place_.offset; }

    /// The unread bytes at hand: at least `least`, unless the input ends before.
    std::string_view bytes(std::size_t least) {
        if (place_.after_carriage_return) finish_line_end();
        return fill(least);
    }
    void skip(std::size_t size, std::int64_t line_ends = 0) noexcept {
        place_.offset += size;
        place_.line += line_ends;
    }
    /// Skips the CR or LF at hand.
    void skip_line_end() noexcept {
        place_.after_carriage_return = at_hand().front() == '\r';
        skip(1, 1);
    }

    /// Whatever is read during its life is unread again afterwards.
    class Lookahead {
    public:
        explicit Lookahead(TextInput& input) noexcept : input_(input), place_(input.place_) {
            if (input_.lookaheads_++ == 0) input_.held_from_ = place_.offset;
        }
        Lookahead(const Lookahead&) = delete;
        Lookahead& operator=(const Lookahead&) = delete;
        ~Lookahead() {
            input_.place_ = place_;
            --input_.lookaheads_;
        }

        /// Whether so much has been read that a decision should be made without more.
        [[nodiscard]] bool far() const noexcept { return input_.place_.offset - place_.offset > 200'000; }

    private:
        TextInput& input_;
        Place place_;
    };

private:
    [[nodiscard]] std::string_view at_hand() const noexcept {
        const auto start = static_cast<std::size_t>(place_.offset - buffer_offset_);
        return {buffer_.data() + start, filled_ - start};
    }
    std::string_view fill(std::size_t least) {
        while (at_hand().size() < least && !ended_) fetch();
        return at_hand();
    }
    void fetch();
    void make_room();
    void finish_line_end();

    Source source_;
    NoteHandler on_note_;
    std::function<bool()> ready_;
    std::vector<std::string> notes_;
    std::int64_t titles_ = 0;
    std::vector<char> buffer_;
    std::size_t filled_ = 0;
    /// How many bytes of the input came before the buffer's first.
    std::uint64_t buffer_offset_ = 0;
    Place place_;
    int lookaheads_ = 0;
    std::uint64_t held_from_ = 0;
    bool ended_ = false;
};

}  // namespace fewest::formats

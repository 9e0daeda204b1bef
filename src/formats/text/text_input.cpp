#include "formats/text/text_input.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "formats/text/encoding.hpp"

namespace fewest::formats {
namespace {

constexpr std::size_t first_capacity = 4096;
// Large enough to make system calls cheap, small enough to stay in the second-level cache.
constexpr std::size_t usual_capacity = std::size_t{256} * 1024;
// Room for a longest line after all that was looked ahead at.
constexpr std::size_t largest_capacity = longest_line + 4 * usual_capacity;
// A pack has a title a level, and notes on them all would bury the answers.
constexpr std::int64_t titles_named = 10;

/// The index of the first CR or LF from `from` on, or the size of the text.
std::size_t find_line_end(std::string_view text, std::size_t from) {
    // In windows, so that a file without any LF is not searched to its end for each line.
    constexpr std::size_t window_size = 2048;
    for (; from < text.size(); from += window_size) {
        const std::string_view window = text.substr(from, window_size);
        const std::size_t line_feed = window.find('\n');
        const std::size_t end = std::min(line_feed, window.substr(0, line_feed).find('\r'));
        if (end != std::string_view::npos) return from + end;
    }
    return text.size();
}

}  // namespace

void fail(Position position, const std::string& message) { throw InputError(position.line, position.column, message); }

std::string_view cause_of(const InputError& error) {
    const std::string_view what = error.what();
    return what.substr(what.find(' ') + 1);
}

Position Line::position_of(std::string_view part) const noexcept {
    return {number, 1 + count_characters(text.substr(0, static_cast<std::size_t>(part.data() - text.data())))};
}

TextInput::TextInput(Source source, NoteHandler on_note, std::function<bool()> ready)
    : source_(std::move(source)),
      on_note_(std::move(on_note)),
      ready_(std::move(ready)),
      buffer_(first_capacity + padding) {}

void TextInput::note(std::int64_t line, const std::string& text) {
    constexpr std::size_t most_notes = 100;
    if (!on_note_ || notes_.size() == most_notes || std::find(notes_.begin(), notes_.end(), text) != notes_.end())
        return;
    on_note_(line, notes_.emplace_back(text));
}

void TextInput::note_title(std::int64_t line, std::string_view title) {
    if (++titles_ <= titles_named && on_note_) on_note_(line, "skipped the title " + quote(title));
}

void TextInput::finish_notes() {
    if (titles_ > titles_named) note(line_number(), "skipped " + counted(titles_ - titles_named, "more title"));
}

std::int64_t TextInput::line_of_leftovers() {
    const auto has_text = [](unsigned char byte) { return byte > ' '; };
    for (std::size_t skipped = 0; skipped < usual_capacity; ++skipped) {
        if (at_hand().empty() && !ended_ && ready_ && ready_()) fetch();
        if (at_hand().empty()) break;
        const char byte = at_hand().front();
        if (has_text(byte)) return place_.line;
        const bool after_return = std::exchange(place_.after_carriage_return, byte == '\r');
        skip(1, byte == '\r' || (byte == '\n' && !after_return) ? 1 : 0);
    }
    return 0;
}

void TextInput::decode() {
    // Only a byte that may start a mark is a reason to wait for more.
    if (fill(1).empty() || static_cast<unsigned char>(at_hand().front()) < 0xEF) return;
    if (fill(2).starts_with("\xFF\xFE") || at_hand().starts_with("\xFE\xFF")) {
        source_ = utf16_as_utf8(ended_ ? source_of("") : std::move(source_), at_hand().front() == '\xFE',
                                at_hand().substr(2));
        filled_ = 0;
        ended_ = false;
    } else if (fill(3).starts_with("\xEF\xBB\xBF")) {
        std::memmove(buffer_.data(), buffer_.data() + 3, filled_ -= 3);
    }
}

std::optional<Line> TextInput::read_line() {
    std::optional<Line> line = peek_line();
    if (line) skip_line(*line);
    return line;
}

std::optional<Line> TextInput::peek_line() {
    const std::string_view text = peek_line_start(longest_line + 1);
    if (text.size() > longest_line) {
        fail({place_.line, 1}, "found a line of over 20,000,000 bytes, expected a shorter one; give each row a line");
    }
    const std::string_view rest = at_hand().substr(text.size());
    if (text.empty() && rest.empty()) return std::nullopt;
    return Line{text, place_.line, rest.empty() ? '\0' : rest.front()};
}

std::string_view TextInput::peek_line_start(std::size_t most) {
    for (std::size_t searched = 0;;) {
        const std::string_view text = bytes(searched + 1).substr(0, most);
        const std::size_t end = find_line_end(text, searched);
        if (end < text.size() || end == searched || end == most) return text.substr(0, end);
        searched = end;
    }
}

void TextInput::finish_line_end() {
    place_.after_carriage_return = false;
    // Python's csv module writes CR CR LF on Windows.
    if (fill(1).starts_with('\n')) {
        skip(1);
    } else if (!place_.lone_carriage_returns && at_hand().starts_with('\r') && fill(2).starts_with("\r\n")) {
        skip(2);
    } else {
        place_.lone_carriage_returns = true;
    }
}

void TextInput::fetch() {
    if (filled_ + padding == buffer_.size()) make_room();
    const std::span<char> room(buffer_.data() + filled_, buffer_.size() - padding - filled_);
    const std::size_t size = std::min(source_(room), room.size());
    filled_ += size;
    ended_ = size == 0;
}

void TextInput::make_room() {
    const auto done = static_cast<std::size_t>((lookaheads_ > 0 ? held_from_ : place_.offset) - buffer_offset_);
    std::memmove(buffer_.data(), buffer_.data() + done, filled_ - done);
    filled_ -= done;
    buffer_offset_ += done;
    const std::size_t capacity = buffer_.size() - padding;
    if (capacity >= usual_capacity && filled_ <= capacity / 2) return;
    if (filled_ == largest_capacity) {
        fail({place_.line, 1}, "found over 20,000,000 bytes in a few lines, expected shorter ones");
    }
    const std::size_t larger = std::min(4 * capacity, largest_capacity) + padding;
    buffer_.reserve(larger);
    buffer_.resize(larger);
}

}  // namespace fewest::formats

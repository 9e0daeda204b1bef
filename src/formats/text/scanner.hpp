// The input a character at a time, for forms in which lines do not matter and may be of any length.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/text/characters.hpp"
#include "formats/text/text_input.hpp"

namespace fewest::formats {

/// Make it at the start of a line.
class Scanner {
public:
    static constexpr char32_t end_of_input = 0xFFFFFFFF;

    explicit Scanner(TextInput& input) noexcept : input_(&input) {}

    /// Every kind of line end is '\n'.
    char32_t peek() { return next().code; }

    char32_t take() {
        const Character character = next();
        if (character.code == '\n') {
            input_->skip_line_end();
            column_ = 1;
        } else if (character.code != end_of_input) {
            input_->skip(character.size);
            ++column_;
        }
        return character.code;
    }

    /// For reading in bulk: the bytes at hand, and a step over some that are ASCII and end no line.
    std::string_view at_hand() { return input_->bytes(1); }
    void skip_plain(std::size_t size) noexcept {
        input_->skip(size);
        column_ += static_cast<std::int64_t>(size);
    }

    bool take_if(char32_t code) { return peek() == code && take() == code; }
    bool at_line_end() { return peek() == '\n' || peek() == end_of_input; }

    void skip_spaces() {
        while (is_space(peek()) || is_invisible(peek()) || is_filler(peek())) take();
    }
    void skip_to_line_end() {
        while (!at_line_end()) take();
    }

    /// Spaces, line ends and comments.
    void skip_gap() {
        do skip_spaces();
        while (take_if('\n') || skip_comment());
    }

    /// Skips a comment after `//` or in `/* */`, if one comes next.
    bool skip_comment() {
        if (peek() != '/') return false;
        if (input_->bytes(2).starts_with("//")) {
            skip_to_line_end();
            return true;
        }
        if (!input_->bytes(2).starts_with("/*")) return false;
        const Position start = position();
        skip_plain(2);
        while (take() != '*' || !take_if('/')) {
            if (peek() == end_of_input) fail(start, "found a comment that never ends, expected */");
        }
        return true;
    }

    std::int64_t take_number(const std::string& expected) {
        if (!is_digit(peek())) fail_expecting(expected);
        std::string digits;
        while (is_digit(peek()) && digits.size() < 100) digits += static_cast<char>(take());
        std::string_view rest = digits;
        return formats::take_number(rest);
    }

    [[nodiscard]] std::uint64_t offset() const noexcept { return input_->offset(); }
    [[nodiscard]] Position position() const noexcept { return {input_->line_number(), column_}; }

    [[noreturn]] void fail_expecting(const std::string& expected) {
        fail(position(), "found {}, expected {}", peek() == end_of_input ? "the end of the input" : describe(peek()),
             expected);
    }

private:
    Character next() {
        const std::string_view bytes = input_->bytes(1);
        if (bytes.empty()) return {end_of_input, 0};
        const auto lead = static_cast<unsigned char>(bytes.front());
        if (lead < 0x80) return {lead == '\r' ? U'\n' : char32_t{lead}, 1};
        return first_character(input_->bytes(lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC2 ? 2 : 1));
    }

    TextInput* input_;
    std::int64_t column_ = 1;
};

}  // namespace fewest::formats

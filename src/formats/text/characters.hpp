// Characters of the input: decoding, classes, numbers, and quoting in messages.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace fewest::formats {

/// Stands for each byte that is not UTF-8.
inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
    char32_t code = 0;
    /// In bytes.
    std::size_t size = 0;
};

Character first_wide_character(std::string_view text) noexcept;

/// Of text that is not empty.
inline Character first_character(std::string_view text) noexcept {
    const auto byte = static_cast<unsigned char>(text.front());
    return byte < 0x80 ? Character{byte, 1} : first_wide_character(text);
}

inline char32_t take_character(std::string_view& text) noexcept {
    const Character character = first_character(text);
    text.remove_prefix(character.size);
    return character.code;
}

std::int64_t count_characters(std::string_view text) noexcept;
void append_utf8(std::string& text, char32_t code);
std::string to_utf8(std::string_view text, std::size_t most_characters = std::string::npos);

template <class Test>
bool has_character(std::string_view text, const Test& test) {
    while (!text.empty()) {
        if (test(take_character(text))) return true;
    }
    return false;
}

constexpr bool among(std::u32string_view codes, char32_t code) noexcept { return codes.find(code) != codes.npos; }
constexpr bool is_digit(char32_t code) noexcept { return code >= '0' && code <= '9'; }
constexpr bool is_small_letter(char32_t code) noexcept { return code >= 'a' && code <= 'z'; }
constexpr char32_t to_upper(char32_t code) noexcept { return is_small_letter(code) ? code - ('a' - 'A') : code; }
constexpr bool is_ascii_letter(char32_t code) noexcept { return to_upper(code) >= 'A' && to_upper(code) <= 'Z'; }

/// Near enough to tell words in any script from drawings.
constexpr bool is_letter(char32_t code) noexcept {
    return is_ascii_letter(code) || (code >= 0xC0 && code < 0x2000 && code != 0xD7) ||
           (code > 0x3040 && code < 0xD800) || code == replacement_character;
}

constexpr bool is_space(char32_t code) noexcept {
    if (code < 0x80) return code == ' ' || code == '\t' || code == '\f' || code == '\v';
    return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000;
}

/// Byte-order marks, direction marks, joiners, and the variation selectors that follow emoji.
constexpr bool is_invisible(char32_t code) noexcept {
    return code >= 0x200B && (code <= 0x200F || code == 0x2060 || code == 0xFE0E || code == 0xFE0F || code == 0xFEFF);
}

/// NUL and Ctrl-Z, with which old programs fill up a line or a file.
constexpr bool is_filler(char32_t code) noexcept { return code == 0 || code == 0x1A; }

constexpr bool is_control(char32_t code) noexcept {
    return (code < 0x20 && !is_space(code)) || (code >= 0x7F && code < 0xA0);
}

/// What would move a terminal's cursor, break a line or reorder it.
constexpr bool needs_escape(char32_t code) noexcept {
    return code < 0x20 || is_control(code) || (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

constexpr bool is_box_drawing(char32_t code) noexcept { return code >= 0x2500 && code <= 0x257F; }

constexpr bool is_vertical_bar(char32_t code) noexcept {
    return code == '|' || (is_box_drawing(code) && among(U"│┃║┆┇┊┋╎╏", code));
}

/// Far past every limit. Larger whole numbers are read as this one.
inline constexpr std::int64_t largest_number = 999'999'999'999'999'999;

/// Removes the digits at the start of `text` and returns their value, or -1 if there are none.
std::int64_t take_number(std::string_view& text) noexcept;
/// The finite number that is the whole of the text.
std::optional<double> decimal_in(std::string_view text, char decimal_mark = '.') noexcept;

/// Compares without regard to case.
bool is_word(std::string_view text, std::string_view word) noexcept;
/// Whether it is one of the words, which stand between spaces.
bool is_one_of(std::string_view text, std::string_view words) noexcept;

/// For messages: in quotes, cut short if long, and safe to print on a terminal.
std::string quote(std::string_view text);
std::string describe(char32_t code);
/// "1 row", "2 rows".
std::string counted(std::int64_t number, std::string_view noun);

}  // namespace fewest::formats

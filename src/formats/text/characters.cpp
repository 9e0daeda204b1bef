#include "formats/text/characters.hpp"

#include <fast_float/fast_float.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>

#include <fewest/input.hpp>

namespace fewest::formats {

Character first_wide_character(std::string_view text) noexcept {
    text = text.substr(0, 4);
    std::string_view::iterator next = text.begin();
    if (utf8::find_invalid(next, text.end()) == next) return {replacement_character, 1};
    const char32_t code = utf8::unchecked::next(next);
    return {code, static_cast<std::size_t>(next - text.begin())};
}

std::int64_t count_characters(std::string_view text) noexcept {
    std::int64_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

void append_utf8(std::string& text, char32_t code) { utf8::unchecked::append(code, std::back_inserter(text)); }

std::string to_utf8(std::string_view text, std::size_t most_characters) {
    std::string converted;
    for (; !text.empty() && most_characters > 0; --most_characters) append_utf8(converted, take_character(text));
    return converted;
}

std::int64_t take_number(std::string_view& text) noexcept {
    if (text.empty() || !is_digit(text.front())) return -1;
    std::int64_t number = largest_number;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    return std::min(number, largest_number);
}

std::optional<double> decimal_in(std::string_view text, char decimal_mark) noexcept {
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const char* const end = text.data() + text.size();
    const fast_float::parse_options options(fast_float::chars_format::general, decimal_mark);
    const auto [stop, error] = fast_float::from_chars_advanced(end - text.size(), end, number, options);
    return error == std::errc{} && stop == end && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool is_word(std::string_view text, std::string_view word) noexcept {
    return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                      [](unsigned char left, unsigned char right) { return to_upper(left) == to_upper(right); });
}

bool is_one_of(std::string_view text, std::string_view words) noexcept {
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(' '));
        if (is_word(text, word)) return true;
        words.remove_prefix(std::min(word.size() + 1, words.size()));
    }
    return false;
}

std::string quote(std::string_view text) {
    constexpr int longest_quotation = 60;
    std::string start;
    for (int count = 0; count < longest_quotation && !text.empty(); ++count) {
        const char32_t code = take_character(text);
        append_utf8(start, is_space(code) ? U' ' : code);
    }
    return fmt::format("'{}'{}", printable(start), text.empty() ? "" : " and more");
}

std::string describe(char32_t code) {
    if (code == '\n') return "the end of the line";
    if (code == '\r') return "a carriage return";
    if (code == '\t') return "a tab";
    if (code == ' ') return "a space";
    if (code == replacement_character) return "a byte that is not UTF-8";
    const std::string name = fmt::format("U+{:04X}", static_cast<std::uint32_t>(code));
    if (needs_escape(code) || is_space(code) || is_invisible(code)) return "the character " + name;
    std::string text;
    append_utf8(text, code);
    // The code tells look-alikes apart, such as the Cyrillic Х from X.
    return code < 0x80 ? quote(text) : fmt::format("'{}' ({})", text, name);
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

}  // namespace fewest::formats

std::string fewest::printable(std::string_view text) {
    std::string spelled;
    while (!text.empty()) {
        const char32_t code = formats::take_character(text);
        if (formats::needs_escape(code)) {
            spelled += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
        } else {
            formats::append_utf8(spelled, code);
        }
    }
    return spelled;
}

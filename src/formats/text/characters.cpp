#include "formats/text/characters.hpp"

#include <algorithm>

namespace fewest::formats {
namespace {

Character windows_1252(unsigned char byte) {
    constexpr std::u32string_view from_0x80 = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
    return {byte < 0xA0 ? from_0x80[byte - 0x80] : char32_t{byte}, 1};
}

std::string code_point_name(char32_t code) {
    std::string name = "U+";
    for (int shift = code > 0xFFFF ? 16 + (code > 0xFFFFF ? 4 : 0) : 12; shift >= 0; shift -= 4) {
        name += "0123456789ABCDEF"[(code >> shift) & 15U];
    }
    return name;
}

}  // namespace

Character first_wide_character(std::string_view text) noexcept {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return windows_1252(lead);
    char32_t code = lead & (0x7FU >> size);
    for (std::size_t index = 1; index < size; ++index) {
        const auto byte = static_cast<unsigned char>(text[index]);
        if ((byte & 0xC0U) != 0x80) return windows_1252(lead);
        code = code << 6U | (byte & 0x3FU);
    }
    const char32_t least = size == 4 ? 0x10000 : size == 3 ? 0x800 : 0x80;
    if (code < least || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) return windows_1252(lead);
    return {code, size};
}

std::int64_t count_characters(std::string_view text) noexcept {
    std::int64_t count = 0;
    for (; !text.empty(); ++count) take_character(text);
    return count;
}

void append_utf8(std::string& text, char32_t code) {
    if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) code = 0xFFFD;
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int followers = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80U >> followers | code >> (6 * followers));
    for (int left = followers - 1; left >= 0; --left) text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
}

std::string to_utf8(std::string_view text, std::size_t most_characters) {
    std::string converted;
    for (; !text.empty() && most_characters > 0; --most_characters) append_utf8(converted, take_character(text));
    return converted;
}

std::int64_t take_number(std::string_view& text) noexcept {
    if (text.empty() || !is_digit(first_character(text).code)) return -1;
    std::int64_t number = 0;
    while (!text.empty() && is_digit(first_character(text).code)) number = with_digit(number, take_character(text));
    return number;
}

bool is_word(std::string_view text, std::string_view word) noexcept {
    return std::equal(text.begin(), text.end(), word.begin(), word.end(),
                      [](unsigned char left, unsigned char right) { return to_upper(left) == right; });
}

std::string quote(std::string_view text) {
    constexpr int longest_quotation = 40;
    std::string quotation = "'";
    for (int count = 0; count < longest_quotation && !text.empty(); ++count) {
        const char32_t code = take_character(text);
        append_utf8(quotation, is_space(code) ? U' ' : is_control(code) ? U'\uFFFD' : code);
    }
    return quotation + (text.empty() ? "'" : "' and more");
}

std::string describe(char32_t code) {
    if (code == '\n') return "the end of the line";
    if (code == '\r') return "a carriage return";
    if (code == '\t') return "a tab";
    if (code == ' ') return "a space";
    if (is_control(code) || is_space(code) || is_invisible(code)) return "the character " + code_point_name(code);
    std::string text = "'";
    append_utf8(text, code);
    // The code tells look-alikes apart, such as the Cyrillic Х from X.
    return text + (code < 0x80 ? "'" : "' (" + code_point_name(code) + ')');
}

std::string counted(std::int64_t number, std::string_view noun) {
    return std::to_string(number) + ' ' + std::string(noun) + (number == 1 ? "" : "s");
}

}  // namespace fewest::formats

#include "io/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fewest::cli {

std::string_view first_character(std::string_view text) {
    if (text.empty()) return {};
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return text.substr(0, 1);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return {};
    std::uint32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((static_cast<unsigned char>(next) & 0xC0U) != 0x80) return {};
        code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
    }
    const std::uint32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least || code > 0x10FFFF || surrogate ? std::string_view{} : text.substr(0, length);
}

std::string printable(std::string_view text) {
    std::string spelled;
    while (!text.empty()) {
        const std::string_view character = first_character(text);
        // UTF-8 sorts as its code points do, and a stray byte is empty.
        spelled += character < " " || (character >= "\x7F" && character < "\u00A0") ? "?" : character;
        text.remove_prefix(std::max<std::size_t>(character.size(), 1));
    }
    return spelled;
}

std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    const std::string whole = printable(text);
    std::size_t end = 0;
    while (end < std::min(whole.size(), longest)) end += first_character(std::string_view(whole).substr(end)).size();
    return fmt::format("\"{}{}\"", whole.substr(0, end), end < whole.size() ? "..." : "");
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
}

std::string counted(std::int64_t count, std::string_view noun, std::string_view plural_ending) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : plural_ending);
}

}  // namespace fewest::cli

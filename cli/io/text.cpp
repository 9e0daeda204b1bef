#include "io/text.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

namespace fewest::cli {

std::string first_characters(std::string_view text, int count) {
    const std::string whole = printable(text);
    auto end = whole.begin();
    for (; count > 0 && end != whole.end(); --count) utf8::unchecked::next(end);
    return {whole.begin(), end};
}

std::string in_quotes(std::string_view text) {
    const std::string start = first_characters(text, 60);
    return fmt::format("\"{}{}\"", start, start == printable(text) ? "" : "...");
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

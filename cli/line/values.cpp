#include "line/values.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

namespace fewest::cli {
namespace {

bool is_input(const std::string& path) { return path == "-" || access(path.c_str(), F_OK) == 0; }

}  // namespace

std::invalid_argument unexpected_value(std::string_view text, std::string_view expected) {
    return std::invalid_argument(fmt::format("found {}, expected {}", in_quotes(text), expected));
}

// The command never sets a locale, so the decimal mark is a point.
double decimal_number(const std::string& text, double least, double most, std::string_view expected) {
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const bool plain = !text.empty() && text.find_first_not_of("0123456789.eE+-") == std::string::npos;
    if (!plain || *end != '\0' || number < least || number > most) throw unexpected_value(text, expected);
    return number;
}

std::optional<std::pair<std::int64_t, std::int64_t>> range_in(const std::string& text, std::int64_t least,
                                                              std::int64_t most) {
    const std::size_t dots = text.find("..");
    if (dots == std::string::npos) return std::nullopt;
    const std::int64_t first = whole_number(text.substr(0, dots), least, most);
    return std::pair{first, whole_number(text.substr(dots + 2), first, most)};
}

std::optional<Size> size_in(const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos) return std::nullopt;
    const auto rows = number_in<int>(text.substr(0, cross));
    const auto columns = number_in<int>(text.substr(cross + 1));
    return rows && columns ? std::optional<Size>({*rows, *columns}) : std::nullopt;
}

Size required_size(const std::string& text) {
    if (const std::optional<Size> size = size_in(text)) return *size;
    throw unexpected_value(text, "rows and columns, such as 5x8");
}

// Whether a letter is a piece depends on --define, so the reader decides that.
removals::Square piece_in(const std::string& text) {
    if (text.size() != 1) throw unexpected_value(text, "one of K Q R B N P p, or a letter of --define");
    const bool small = text[0] >= 'a' && text[0] <= 'z' && text[0] != 'p';
    return static_cast<removals::Square>(small ? text[0] - 'a' + 'A' : text[0]);
}

void add_pairs(std::map<std::string, std::string>& pairs, const std::string& text, std::string_view example) {
    for (std::size_t start = 0; start <= text.size();) {
        const std::string pair = text.substr(start, text.find(',', start) - start);
        start += pair.size() + 1;
        const std::size_t equals = pair.find('=');
        if (equals == std::string::npos || equals == 0)
            throw unexpected_value(pair, fmt::format("a pair such as {}", example));
        const std::string value = pair.substr(equals + 1);
        if (pairs.try_emplace(pair.substr(0, equals), value).first->second != value) {
            throw unexpected_value(pair, "one value for each name");
        }
    }
}

void store_goal(Settings& settings, const std::string& text) {
    if (text == "white" || text == "black" || text == "either") {
        settings.taps_reading.stated.goal = text == "white"   ? taps::Goal::white
                                            : text == "black" ? taps::Goal::black
                                                              : taps::Goal::either;
    } else if (is_input(text)) {
        settings.goal_file = text;
    } else {
        throw unexpected_value(text, "white, black, either or a file that exists");
    }
}

void store_definitions(Settings& settings, const std::string& text) {
    std::map<char, std::string>& definitions = settings.removals_reading.stated.define;
    std::map<std::string, std::string> pairs;
    for (const auto& [letter, moves] : definitions) pairs[{letter}] = moves;
    add_pairs(pairs, text, "A=QN");
    for (const auto& [letter, moves] : pairs) {
        if (letter.size() != 1) throw unexpected_value(letter, "a capital other than E");
        removals::Board().define(letter[0], moves);
        definitions[letter[0]] = moves;
    }
}

void store_par(Settings& settings, const std::string& text) {
    const auto range = range_in(text, 0, std::numeric_limits<std::int64_t>::max());
    settings.taps_making.par = range ? range->first : whole_number<std::int64_t>(text, 0);
    if (range) settings.taps_making.last_par = range->second;
}

void store_sizes(Settings& settings, const std::string& text) {
    settings.shape_size = size_in(text);
    if (settings.shape_size) return;
    if (is_input(text) && text != "..") return settings.files.push_back(text);
    const auto range =
        text.find_first_not_of("0123456789.") == std::string::npos ? range_in(text, 1, 65536) : std::nullopt;
    if (!range)
        throw unexpected_value(text, "rows and columns, such as 5x8, a range such as 1..100, or a file that exists");
    settings.size_range = SizeRange{static_cast<int>(range->first), static_cast<int>(range->second)};
}

}  // namespace fewest::cli

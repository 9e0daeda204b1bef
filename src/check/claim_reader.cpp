#include "check/claim_reader.hpp"

#include <cmath>
#include <utility>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

namespace fewest::check {
namespace {

using formats::is_word;
using formats::Json;

constexpr std::u32string_view answer_separators = U" \t\n,;[]\"";
constexpr std::size_t longest_plain_answer = 200;

struct Range {
    double low = 0;
    double high = 0;
};

// Reads "START 7 END" or "START between 5 and 7 END".
std::optional<Range> range_in(std::string_view line, std::string_view start, std::string_view end) {
    if (line.size() < start.size() + end.size() || !is_word(line.substr(0, start.size()), start) ||
        !is_word(line.substr(line.size() - end.size()), end))
        return std::nullopt;
    line = line.substr(start.size(), line.size() - start.size() - end.size());
    const std::size_t joint = is_word(line.substr(0, 8), "between ") ? line.find(" and ", 8) : std::string_view::npos;
    const auto low = formats::decimal_in(joint == std::string_view::npos ? line : line.substr(8, joint - 8));
    const auto high = joint == std::string_view::npos ? low : formats::decimal_in(line.substr(joint + 5));
    return low >= 0 && high >= 0 ? std::optional(Range{low.value_or(0), high.value_or(0)}) : std::nullopt;
}

// The line must be the very one that its number gives.
void read_contest_line(std::string_view line, Puzzle puzzle, Claim& claim) {
    std::string_view digits = line.substr(std::min(line.find_first_of("0123456789"), line.size()));
    Result result{.count = formats::take_number(digits)};
    claim.unsolvable = result.count < 0 && puzzle == Puzzle::taps;
    result.status = claim.unsolvable ? Status::unsolvable : Status::optimal;
    claim.count = claim.lower_bound = result.count;
    if (line != (puzzle == Puzzle::taps ? taps::answer_line(result) : removals::answer_line(result)))
        claim.stray_line = line;
}

std::vector<std::string_view> rows_in(const Json& value, std::string_view key) {
    constexpr std::string_view expected = "an array of rows of X and '.', or of digits";
    if (!value.is_array()) formats::refuse(value, key, expected);
    std::vector<std::string_view> rows;
    for (const Json& row : value) {
        rows.emplace_back(formats::text_in(row, key, expected));
        if (rows.back().find_first_not_of(".X0123456789") != std::string_view::npos)
            formats::refuse(row, key, expected);
    }
    return rows;
}

}  // namespace

std::optional<Claim> ClaimReader::next(Puzzle puzzle, bool weighted) {
    if (!std::exchange(started_, true) && !strict_) input_.decode();
    while (scanner_.peek() != formats::Scanner::end_of_input) {
        Claim claim;
        claim.line = input_.line_number();
        if (strict_) {
            read_contest_line(take_until(U""), puzzle, claim);
            scanner_.skip_to_line_end();
            scanner_.take();
            return claim;
        }
        scanner_.skip_spaces();
        const char32_t code = scanner_.peek();
        if (scanner_.skip_comment() || code == formats::Scanner::end_of_input) continue;
        if (code == '#' || code == '/') {
            scanner_.skip_to_line_end();
        } else if (formats::among(answer_separators, code)) {
            scanner_.take();
        } else {
            code == '{' ? read_json(claim) : read_plain(puzzle, weighted, claim);
            return claim;
        }
    }
    return std::nullopt;
}

std::string ClaimReader::take_until(std::u32string_view stops) {
    std::string text;
    while (!scanner_.at_line_end() && !formats::among(stops, scanner_.peek()) && text.size() < longest_plain_answer) {
        formats::append_utf8(text, scanner_.take());
    }
    return text;
}

void ClaimReader::read_plain(Puzzle puzzle, bool weighted, Claim& claim) {
    const formats::Position position = scanner_.position();
    std::string text = take_until(answer_separators);
    claim.unsolvable = formats::is_one_of(text, "-1 none null");
    std::optional<Range> said = range_in(text, "", "");
    if (!weighted && said && said->low != std::floor(said->low)) said.reset();
    bool is_cost = weighted;
    if (!said && !claim.unsolvable) {
        text += take_until(U"");
        text.erase(text.find_last_not_of(" \t") + 1);
        const bool of_taps = puzzle == Puzzle::taps;
        const Result none{.status = Status::unsolvable};
        const std::size_t second_part = text.find(". Maximum independent set: ");
        const auto taps = range_in(text, "You have to tap ", " tiles.");
        const auto removals = range_in(text, "Minimum Number of Pieces to be removed: ", "");
        const auto cover = range_in(text.substr(0, second_part), "Minimum vertex cover: ", "");
        const auto set = range_in(text.substr(std::min(second_part, text.size())), ". Maximum independent set: ", ".");
        const auto cost = range_in(text, "Least cost: ", "");
        if (of_taps ? removals || cover : taps || is_word(text, taps::answer_line(none))) {
            fail(position, "found an answer for {0}, expected one for {1}; use `fewest check {0}`",
                 of_taps ? "removals" : "taps", of_taps ? "taps" : "removals");
        }
        claim.unsolvable = is_word(text, of_taps ? taps::answer_line(none) : removals::answer_line(none));
        said = taps ? taps : removals ? removals : set ? cover : cost;
        is_cost = cost || (cover && weighted);
        if (set) (weighted ? claim.kept_weight : claim.kept) = set->low;
        if (!said && !claim.unsolvable) {
            fail(position, "found {}, expected a number, -1 or none, a line such as \"{}\", or a --json answer",
                 formats::quote(text),
                 of_taps ? "You have to tap 5 tiles." : "Minimum Number of Pieces to be removed: 5");
        }
    }
    if (!said) return;
    (is_cost ? claim.cost_bound : claim.lower_bound) = said->low;
    (is_cost ? claim.cost : claim.count) = said->high;
}

// Unknown keys are skipped: answers of later releases must stay readable.
void ClaimReader::read_json(Claim& claim) {
    // The largest board's solution, and the witness or some listed solutions beside it.
    constexpr std::uint64_t most_bytes = 20'000'000'000;
    claim.is_json = true;
    document_.read_json(scanner_, most_bytes);
    const std::initializer_list<std::pair<std::string_view, std::optional<double>*>> numbers = {
        {"count", &claim.count}, {"lower_bound", &claim.lower_bound},
        {"cost", &claim.cost},   {"cost_bound", &claim.cost_bound},
        {"kept", &claim.kept},   {"kept_weight", &claim.kept_weight},
        {"rows", &claim.rows},   {"columns", &claim.columns}};
    const Json& object = document_.root();
    document_.placing(object, [&] {
        for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
            if (&object[key] != &value) formats::refuse(value, printable(key), "each key once");
            if (value.is_null()) continue;
            for (const auto& [name, slot] : numbers) {
                if (name == key && !value.is_number()) formats::refuse(value, key, "a number");
                if (name == key) *slot = value.get<double>();
            }
            if (key == "solution" || key == "witness")
                (key == "solution" ? claim.solution : claim.witness) = rows_in(value, key);
            if (key != "status") continue;
            claim.optimal = value == "optimal";
            claim.unsolvable = value == "unsolvable";
            if (!claim.optimal && !claim.unsolvable && value != "stopped")
                formats::refuse(value, key, "optimal, stopped or unsolvable");
        }
    });
}

}  // namespace fewest::check

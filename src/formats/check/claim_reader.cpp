#include "formats/check/claim_reader.hpp"

#include <utility>

namespace fewest::formats {
namespace {

constexpr std::u32string_view answer_separators = U" \t\n,;[]\"";
constexpr std::size_t longest_plain_answer = 200;

bool take_words(std::string_view& line, std::string_view words) {
    if (!is_word(line.substr(0, words.size()), words)) return false;
    line.remove_prefix(words.size());
    return true;
}

// Reads "START 7 END" or "START between 5 and 7 END", given in capitals.
bool read_judge_line(std::string_view line, std::string_view start, std::string_view end, Claim& claim) {
    if (!take_words(line, start)) return false;
    const bool range = take_words(line, "BETWEEN ");
    const std::int64_t low = take_number(line);
    const std::int64_t high = range && take_words(line, " AND ") ? take_number(line) : range ? -1 : low;
    claim.lower_bound = low;
    claim.count = high;
    return low >= 0 && high >= 0 && is_word(line, end);
}

}  // namespace

std::optional<Claim> ClaimReader::next(const ClaimShape& shape) {
    if (!std::exchange(started_, true)) input_.decode();
    for (scanner_.skip_spaces(); scanner_.peek() != Scanner::end_of_input; scanner_.skip_spaces()) {
        if (scanner_.skip_comment()) continue;
        const char32_t code = scanner_.peek();
        if (code == '#' || code == '/') {
            scanner_.skip_to_line_end();
        } else if (answer_separators.find(code) != std::u32string_view::npos) {
            scanner_.take();
        } else {
            Claim claim;
            claim.line = input_.line_number();
            code == '{' ? read_json(shape, claim) : read_plain(shape, claim);
            return claim;
        }
    }
    return std::nullopt;
}

std::string ClaimReader::take_until(std::u32string_view stops) {
    std::string text;
    while (!scanner_.at_line_end() && stops.find(scanner_.peek()) == std::u32string_view::npos &&
           text.size() < longest_plain_answer) {
        append_utf8(text, scanner_.take());
    }
    return text;
}

void ClaimReader::read_plain(const ClaimShape& shape, Claim& claim) {
    const Position position = scanner_.position();
    std::string text = take_until(answer_separators);
    claim.unsolvable = text == "-1" || is_word(text, "NONE") || text == "null";
    if (claim.unsolvable) return;
    bool is_cost = shape.weighted;
    if (!read_judge_line(text, "", "", claim) && !read_judge_line(text, "", ".0", claim)) {
        text += take_until(U"");
        text.erase(text.find_last_not_of(" \t") + 1);
        claim.unsolvable = is_word(text, "DAMAGED BILLBOARD.");
        is_cost = read_judge_line(text, "LEAST COST: ", "", claim);
        const bool taps = claim.unsolvable || read_judge_line(text, "YOU HAVE TO TAP ", " TILES.", claim);
        const bool removals = read_judge_line(text, "MINIMUM NUMBER OF PIECES TO BE REMOVED: ", "", claim);
        const bool for_taps = shape.puzzle == Puzzle::taps;
        if (for_taps ? removals : taps) {
            const std::string other = for_taps ? "removals" : "taps";
            fail(position, "found an answer for " + other + ", expected one for " + (for_taps ? "taps" : "removals") +
                               "; use `fewest check " + other + '`');
        }
        if (!is_cost && !taps && !removals) {
            fail(position, "found " + quote(text) + ", expected a number, -1 or none, a line such as \"" +
                               (for_taps ? "You have to tap 5 tiles." : "Minimum Number of Pieces to be removed: 5") +
                               "\", or a --json answer");
        }
    }
    if (!is_cost) return;
    claim.cost = std::exchange(claim.count, std::nullopt);
    claim.cost_bound = std::exchange(claim.lower_bound, std::nullopt);
}

JsonValue ClaimReader::read_value() {
    tape_.clear();
    return json_.read(tape_);
}

// Unknown keys are skipped: answers of later releases must stay readable.
void ClaimReader::read_json(const ClaimShape& shape, Claim& claim) {
    claim.is_json = true;
    std::optional<std::int64_t> rows;
    std::optional<std::int64_t> columns;
    const std::initializer_list<std::pair<std::string_view, std::optional<std::int64_t>*>> numbers = {
        {"count", &claim.count},
        {"lower_bound", &claim.lower_bound},
        {"cost", &claim.cost},
        {"rows", &rows},
        {"cost_bound", &claim.cost_bound},
        {"kept", &claim.kept},
        {"kept_weight", &claim.kept_weight},
        {"columns", &columns}};
    for (json_.enter(); json_.more();) {
        const std::string key = json_.key();
        std::optional<std::int64_t>* number = nullptr;
        for (const auto& [name, slot] : numbers) number = name == key ? slot : number;
        if (json_.peek() == 'n' || (number == nullptr && key != "status" && key != "solution" && key != "witness")) {
            json_.skip();
        } else if (number != nullptr) {
            *number = read_value().whole(key, -largest_json_whole, largest_json_whole);
        } else if (key == "solution") {
            claim.solution = read_marks(key, shape.solution, shape.digits, claim);
        } else if (key == "witness") {
            claim.witness = read_marks(key, shape.board, shape.digits, claim);
        } else {
            const JsonValue value = read_value();
            const std::string_view status = value.is(JsonKind::string) ? value.text() : "";
            claim.optimal = status == "optimal";
            claim.unsolvable = status == "unsolvable";
            if (!claim.optimal && !claim.unsolvable && status != "stopped")
                value.refuse(key, "optimal, stopped or unsolvable");
        }
    }
    if (Size size = shape.board;
        rows.value_or(size.rows) != size.rows || columns.value_or(size.columns) != size.columns) {
        claim.fits_board = false;
    }
}

Claim::Marks ClaimReader::read_marks(std::string_view key, Size size, bool digits, Claim& claim) {
    const std::string expected = digits ? "an array of rows of digits and ." : "an array of rows of X and .";
    if (json_.peek() != '[') read_value().refuse(key, expected);
    Claim::Marks marks{Grid(size.rows, size.columns), {}};
    int row = 0;
    for (json_.enter(); json_.more(); row = std::min(row, size.rows) + 1) {
        const JsonValue value = read_value();
        const std::string_view text = value.string(key, expected);
        if (text.find_first_not_of(digits ? ".X0123456789" : ".X") != std::string_view::npos)
            value.refuse(key, expected);
        if (row >= size.rows || std::ssize(text) != size.columns) claim.fits_board = false;
        for (int column = 0; column < size.columns && claim.fits_board; ++column) {
            const int digit = text[column] == '.' ? 0 : text[column] == 'X' ? 1 : text[column] - '0';
            if (digit != 0) marks.grid.set(row, column);
            if (digits) marks.digits.push_back(static_cast<std::uint8_t>(digit));
        }
    }
    if (row != size.rows) claim.fits_board = false;
    return marks;
}

}  // namespace fewest::formats

#include "formats/levels/number_rows.hpp"

#include <algorithm>
#include <cmath>

#include "formats/json/json_reader.hpp"
#include "formats/text/foreign_files.hpp"

namespace fewest::formats {
namespace {

std::optional<double> number_or_blank(std::string_view text) {
    const bool blank = text.empty() || text == "." || text == "-" || text == "_" || text == "#" ||
                       is_word(text, "NULL") || is_word(text, "NONE") || is_word(text, "NAN") || is_word(text, "NA");
    return blank ? NAN : decimal_in(text);
}

double require_number(std::string_view text, Position position) {
    const std::optional<double> number = number_or_blank(text);
    if (!number) fail(position, "found " + quote(text) + ", expected a number such as 3 or 3.0");
    return *number;
}

bool is_comment_line(std::string_view text) {
    return text.starts_with("//") || (text.starts_with("/*") && text.ends_with("*/")) || text.starts_with("```") ||
           is_word(text.substr(0, 4), "SEP=") ||
           (text.starts_with("# ") && std::any_of(text.begin(), text.end(), is_ascii_letter));
}

bool holds_number(const Cell& field) { return decimal_in(field.text).has_value(); }

}  // namespace

NumberRows::NumberRows(TextInput& input, bool wants_header) : input_(input), scanner_(input) {
    std::int64_t header_line = 0;
    const auto drop_header = [&] {
        if (header_line > 0) input_.note(header_line, "skipped a line of text above the numbers");
    };
    while (!input_.at_end()) {
        refuse_foreign_file(input_, input_.peek_line_start(256));
        const std::string_view start = splitter_.trim(input_.peek_line_start(256));
        array_ = start.starts_with('[') || start.starts_with('(');
        if (start.starts_with("/*")) {
            scanner_.skip_spaces();
            scanner_.skip_comment();
            continue;
        }
        const std::optional<Line> line = array_ ? std::nullopt : input_.peek_line();
        if (!line) break;
        const auto is_value = [](const Cell& field) { return number_or_blank(field.text).has_value(); };
        if (split(*line) && (!wants_header || leading_blanks(fields_) < fields_.size())) {
            // A row with a typo starts with a number or has its separators, and a title such as "Run 3" does not.
            const auto numbers = std::count_if(fields_.begin(), fields_.end(), holds_number);
            const bool like_row = numbers > 0 && (line->text.find_first_of(",;\t") != std::string_view::npos ||
                                                  2 * numbers > std::ssize(fields_));
            if (like_row || holds_number(fields_.front()) || std::all_of(fields_.begin(), fields_.end(), is_value))
                break;
            drop_header();
            header_line = line->number;
            if (numbers > 0) drop_header();
            header_.clear();
            for (const Cell& field : fields_) {
                std::string& name = header_.emplace_back(field.text);
                for (char& letter : name) letter = static_cast<char>(to_upper(static_cast<unsigned char>(letter)));
            }
        }
        input_.skip_line(*line);
    }
    if (!wants_header) drop_header();
    scanner_ = Scanner(input_);
}

bool NumberRows::split(const Line& line) {
    const std::string_view text = splitter_.trim(line.text);
    const bool tabs = line.text.find('\t') != std::string_view::npos && text.find(' ') == std::string_view::npos;
    if ((text.empty() && !tabs) || is_comment_line(text)) return false;
    splitter_.split_fields(line.text, fields_, tabs);
    return !fields_.empty();
}

bool NumberRows::next(NumberRow& row) {
    row.values.clear();
    return !ended_ && (array_ ? next_array(row) : next_line(row));
}

bool NumberRows::next_line(NumberRow& row) {
    while (const std::optional<Line> line = input_.read_line()) {
        if (!split(*line)) continue;
        row.position = {line->number, 1};
        for (const Cell& field : fields_) {
            const std::optional<double> number = number_or_blank(field.text);
            row.values.push_back(number ? *number : require_number(field.text, line->position_of(field.text)));
        }
        return true;
    }
    return false;
}

// A list that is not inside another is a row too, and then so are those after it.
bool NumberRows::next_array(NumberRow& row) {
    using Kind = ArrayToken::Kind;
    while (true) {
        const ArrayToken token = take_array_token(scanner_);
        if (token.kind == Kind::end && open_.empty()) return false;
        if (token.kind == Kind::open && open_.size() < 2 && row.values.empty()) {
            open_ += token.bracket;
            row.position = token.position;
        } else if (token.kind == Kind::close && open_.ends_with(token.bracket)) {
            open_.pop_back();
            ended_ = open_.empty() && row.values.empty();
            return !ended_;
        } else if ((token.kind == Kind::word || token.kind == Kind::string) && !open_.empty()) {
            if (row.values.size() == most_cells)
                fail(token.position, "found a list of over 66,000 numbers, expected rows");
            row.values.push_back(require_number(token.text, token.position));
        } else {
            fail(token.position,
                 "found " + describe_token(token) + ", expected rows of numbers such as [[1, 2], [3, 4]]");
        }
    }
}

bool NumberRows::has_more() { return JsonReader(scanner_).peek() != Scanner::end_of_input; }

}  // namespace fewest::formats

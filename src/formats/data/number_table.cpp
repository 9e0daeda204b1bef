#include "formats/data/number_table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/data/brackets.hpp"
#include "formats/text/foreign_files.hpp"

namespace fewest::formats {
namespace {

constexpr std::size_t most_numbers = 50'000'000;

bool is_blank(std::string_view text) { return text.empty() || is_one_of(text, ". - _ # null none nan na"); }

bool is_number(const Cell& field) { return decimal_in(field.text) || decimal_in(field.text, ','); }

// Such as 2.000, which is two thousand where the decimal mark is a comma.
bool may_have_thousands(std::string_view text) {
    if (text.starts_with('-')) text.remove_prefix(1);
    const std::size_t point = text.find('.');
    return point >= 1 && point <= 3 && text.size() == point + 4 && text[0] != '0' &&
           text.find_first_not_of("0123456789.") == std::string_view::npos;
}

class TableReader {
public:
    explicit TableReader(TextInput& input) : input_(input) {}

    NumberTable read() {
        while (!input_.at_end()) {
            const std::string_view start = input_.peek_line_start(256);
            if (!begun_) refuse_foreign_file(start, {input_.line_number(), 1});
            if (!begun_ && starts_brackets(start, splitter_)) return read_brackets();
            if (Scanner scanner(input_); !begun_ && splitter_.trim(start).starts_with("/*")) {
                scanner.skip_spaces();
                scanner.skip_comment();
            } else if (const std::optional<Line> line = input_.read_line()) {
                read_line(*line);
            }
        }
        settle_decimal_mark();
        return std::move(table_);
    }

private:
    NumberTable read_brackets() {
        Brackets brackets(input_, splitter_, most_numbers);
        const auto add_row = [this](const Json& row) { table_.add_json_row(row, input_.line_number()); };
        brackets.read_rows(add_row, add_row);
        brackets.another();
        return std::move(table_);
    }

    void read_line(const Line& line) {
        const std::string_view text = splitter_.trim(line.text);
        if (!begun_) separator_ = splitter_.separator_of(line.text);
        if ((text.empty() && separator_ != Separator::tab) || line.text.empty()) return;
        const bool hash = text.starts_with("# ") && has_character(text, is_ascii_letter);
        if (hash || text.starts_with("//") || text.starts_with("/*")) return begun_ ? void() : take_names(line, true);
        if (text.starts_with("```") || is_word(text.substr(0, 4), "sep=")) return;
        splitter_.split(line.text, separator_, fields_);
        if (!begun_) {
            // A row with a typo starts with a number or has its separators, and a title such as "Run 3" does not.
            const auto numbers = std::count_if(fields_.begin(), fields_.end(), is_number);
            begun_ = numbers > 0 &&
                     (separator_ != Separator::spaces || is_number(fields_[0]) || 2 * numbers > std::ssize(fields_));
            const auto is_text = [](const Cell& field) { return !is_blank(field.text) && !is_number(field); };
            if (!begun_ && std::any_of(fields_.begin(), fields_.end(), is_text)) return take_names(line, false);
        }
        add_row(line);
    }

    void take_names(const Line& line, bool in_comment) {
        // A comment between a header and its rows is no header.
        if (in_comment && !table_.names_in_comment && table_.names.size() > 1 && table_.names_parted) return;
        if (table_.names_line > 0 && !table_.names_in_comment) {
            input_.note(table_.names_line, "skipped a line of text above the numbers");
        }
        const std::string_view text = line.text.substr(std::min(line.text.find_first_not_of("#/ "), line.text.size()));
        const Separator separator = splitter_.separator_of(text);
        splitter_.split(text, separator, fields_);
        table_ = {
            .names_line = line.number, .names_in_comment = in_comment, .names_parted = separator != Separator::spaces};
        for (const Cell& field : fields_) table_.names.emplace_back(field.text);
    }

    void add_row(const Line& line) {
        if (table_.lines.empty()) {
            table_.columns = fields_.size();
            table_.first_row_is_digits =
                std::all_of(fields_.begin(), fields_.end(), [](const Cell& field) { return is_digit(field.symbol); });
        }
        while (fields_.size() > table_.columns && fields_.back().blank()) fields_.pop_back();
        if (separator_ != Separator::spaces && fields_.size() < table_.columns) fields_.resize(table_.columns);
        if (fields_.size() != table_.columns) {
            fail({line.number, 1}, "found {}, expected {} as in the first row", counted(std::ssize(fields_), "number"),
                 table_.columns);
        }
        if (table_.values.size() > most_numbers)
            fail({line.number, 1}, "found over 50,000,000 numbers, expected fewer");
        for (std::size_t column = 0; column < fields_.size(); ++column) {
            const std::string_view text = fields_[column].text;
            const auto number = separator_ == Separator::semicolon ? number_in_any_style(text, line) : decimal_in(text);
            table_.values.push_back(number.value_or(NAN));
            if (number || is_blank(text) || table_.faults.contains(column)) continue;
            const Position place = line.position_of(text);
            table_.faults.try_emplace(column, place.line, place.column,
                                      fmt::format("found {}, expected a number such as 3 or 0.5", quote(text)));
        }
        table_.lines.push_back(line.number);
    }

    std::optional<double> number_in_any_style(std::string_view text, const Line& line) {
        const std::size_t comma = text.find(',');
        std::string digits(text);
        if (comma != std::string_view::npos && may_have_thousands(text.substr(0, comma))) std::erase(digits, '.');
        const std::optional<double> number = decimal_in(digits, comma == std::string_view::npos ? '.' : ',');
        if (!number || text.find_first_of(".,") == std::string_view::npos) return number;
        if (may_have_thousands(text)) {
            doubtful_.push_back(table_.values.size());
            if (!first_doubtful_) first_doubtful_ = {line.position_of(text), quote(text)};
        } else {
            (comma == std::string_view::npos ? has_points_ : has_commas_) = true;
        }
        if (has_points_ && has_commas_) {
            fail(line.position_of(text), "found {} after numbers with the other decimal mark, expected one mark",
                 quote(text));
        }
        return number;
    }

    void settle_decimal_mark() {
        if (has_points_ || !first_doubtful_) return;
        if (!has_commas_) {
            fail(first_doubtful_->first,
                 "found {} between semicolons, expected a number with one reading: without the point if it is "
                 "thousands, and otherwise with a decimal comma",
                 first_doubtful_->second);
        }
        for (const std::size_t index : doubtful_) table_.values[index] = std::round(table_.values[index] * 1000);
    }

    TextInput& input_;
    const CellSplitter splitter_;
    NumberTable table_;
    Cells fields_;
    /// Whether a row with a number has been read, and has chosen the separator.
    bool begun_ = false;
    Separator separator_ = Separator::spaces;
    bool has_points_ = false;
    bool has_commas_ = false;
    std::vector<std::size_t> doubtful_;
    std::optional<std::pair<Position, std::string>> first_doubtful_;
};

}  // namespace

void NumberTable::require_numbers(std::size_t column) const {
    if (const auto fault = faults.find(column); fault != faults.end()) throw fault->second;
}

void NumberTable::add_json_row(const Json& row, std::int64_t line) {
    if (lines.empty()) columns = row.size();
    if (!row.is_array() || row.size() != columns) {
        const std::string found =
            row.is_array() ? counted(static_cast<std::int64_t>(row.size()), "number") : describe_value(row);
        throw BadValue(row, fmt::format("found {}, expected a row of {} like the first", found, columns));
    }
    for (const Json& item : row) {
        if (!item.is_number() && !item.is_null() &&
            !(item.is_string() && is_blank(item.get_ref<const std::string&>()))) {
            throw BadValue(item, fmt::format("found {}, expected a number such as 3 or 0.5", describe_value(item)));
        }
        values.push_back(item.is_number() ? item.get<double>() : NAN);
    }
    if (values.size() > most_numbers) throw BadValue(row, "found over 50,000,000 numbers, expected fewer");
    lines.push_back(line);
}

NumberTable read_number_table(TextInput& input) { return TableReader(input).read(); }

bool skip_to_more(TextInput& input) {
    Scanner(input).skip_gap();
    return !input.at_end();
}

}  // namespace fewest::formats

fewest::WeightTable fewest::read_weights(Source source, const NoteHandler& on_note) {
    formats::TextInput input(std::move(source), on_note);
    input.decode();
    formats::NumberTable table = formats::read_number_table(input);
    for (std::size_t column = 0; column < table.columns; ++column) table.require_numbers(column);
    if (table.names_line > 0 && !table.names_in_comment) {
        input.note(table.names_line, "skipped a line of text above the numbers");
    }
    if (table.values.empty()) formats::fail({input.line_number(), 1}, "found no weights, expected rows of numbers");
    if (skip_to_more(input)) formats::fail({input.line_number(), 1}, "found more after the weights, expected one grid");
    return {{static_cast<int>(table.lines.size()), static_cast<int>(table.columns)}, std::move(table.values)};
}

#include "formats/data/brackets.hpp"

#include <algorithm>
#include <utility>

namespace fewest::formats {
namespace {

// The widest row, with a separator between cells of three bytes.
constexpr std::size_t longest_token = 300'000;

char closing_bracket(char32_t code) { return code == '[' ? ']' : code == '{' ? '}' : code == '(' ? ')' : '\0'; }

/// The length of `name(` at the start of the text, or 0.
std::size_t call_size(std::string_view text) {
    const auto in_name = [](char byte) { return is_ascii_letter(byte) || is_digit(byte) || among(U"_.", byte); };
    const auto size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), in_name) - text.begin());
    return size > 1 && is_ascii_letter(text[0]) && text.substr(size).starts_with('(') ? size + 1 : 0;
}

/// Without `name =` and spaces.
std::string_view value_in(std::string_view line_start, const CellSplitter& splitter) {
    const std::string_view text = splitter.trim(line_start);
    const std::size_t equals = text.find('=');
    const bool assigns = equals != std::string_view::npos && (is_ascii_letter(text[0]) || text[0] == '_') &&
                         text.substr(0, equals).find('(') == std::string_view::npos;
    return assigns ? splitter.trim(text.substr(equals + 1)) : text;
}

}  // namespace

bool starts_brackets(std::string_view line_start, const CellSplitter& splitter) {
    std::string_view text = value_in(line_start, splitter);
    text.remove_prefix(call_size(text));
    if (text.empty() || closing_bracket(text[0]) == 0 || splitter.declared(text[0])) return false;
    // A long line of boxes is cut short here.
    if (splitter.separator_of(text.substr(0, text.size() > 200 ? text.rfind(']') + 1 : 200)) == Separator::boxes)
        return false;
    const std::string_view inside = splitter.trim(splitter.without_comment(text.substr(1)));
    if (inside.empty() || among(U"[{(\"']", inside[0]) || inside.starts_with("# ") || call_size(inside) > 0)
        return true;
    const std::string_view first = inside.substr(0, inside.find_first_of(", ;]})"));
    const bool comma_follows = inside.substr(first.size()).starts_with(',');
    const bool is_value = decimal_in(first) || is_one_of(first, "true false null none nan");
    return comma_follows ? is_value || !splitter.make_cell(first).word() : is_value && text[0] != '(';
}

Brackets::Brackets(TextInput& input, const CellSplitter& splitter, std::size_t longest_list)
    : input_(input), splitter_(splitter), longest_list_(longest_list), scanner_(input) {
    const std::string_view start = input.peek_line_start(256);
    for (auto column = Line{start}.position_of(value_in(start, splitter)).column; column > 1; --column) scanner_.take();
}

// `# ` and a word is a comment, and # alone a cell.
void Brackets::skip_gap() {
    for (scanner_.skip_gap(); scanner_.peek() == '#'; scanner_.skip_gap()) {
        const std::string_view start = input_.peek_line_start(4);
        if (start.size() < 4 || start[1] != ' ' || !is_ascii_letter(start[2]) || !is_ascii_letter(start[3])) return;
        scanner_.skip_to_line_end();
    }
}

bool Brackets::enter_call() {
    skip_gap();
    const std::size_t size = is_ascii_letter(scanner_.peek()) ? call_size(input_.peek_line_start(40)) : 0;
    scanner_.skip_plain(size);
    if (size > 0) open_ += 'c';
    if (open_.size() > 64) fail(scanner_.position(), "found values nested over 32 deep, expected fewer brackets");
    return size > 0;
}

// Further arguments, such as dtype=bool, say nothing of the values.
void Brackets::leave_call() {
    for (int parentheses = 0; open_.ends_with('c'); scanner_.take()) {
        const char32_t code = scanner_.peek();
        if (code == Scanner::end_of_input || among(U"[]{}", code)) scanner_.fail_expecting("')'");
        parentheses += code == '(' ? 1 : 0;
        if (code == ')' && parentheses == 0) open_.pop_back();
        if (code == ')' && parentheses > 0) --parentheses;
    }
}

int Brackets::depth() {
    const TextInput::Lookahead lookahead(input_);
    Brackets ahead(*this, scanner_);
    int depth = 0;
    while (ahead.enter_call() || closing_bracket(ahead.scanner_.peek()) != 0) {
        if (closing_bracket(ahead.scanner_.peek()) == 0) continue;
        if (++depth > 3)
            fail(ahead.position(), "found arrays nested over 3 deep, expected at most boards of rows of cells");
        ahead.scanner_.take();
    }
    if (!among(U"\"'", ahead.scanner_.peek())) return depth;
    const std::string text = ahead.read_string().get<std::string>();
    return depth + (splitter_.make_cell(text).word() || (text.size() > 1 && splitter_.has_mark(text, ' ')) ? 1 : 0);
}

void Brackets::enter() {
    while (enter_call()) continue;
    if (closing_bracket(scanner_.peek()) == 0) scanner_.fail_expecting("an opening bracket");
    open_ += closing_bracket(scanner_.take());
    skip_gap();
    if (scanner_.peek() == ',') scanner_.fail_expecting("a value");
}

bool Brackets::more() {
    skip_gap();
    if (scanner_.take_if(',')) skip_gap();
    if (!among(U"]})", scanner_.peek()) && scanner_.peek() != Scanner::end_of_input) return true;
    if (!scanner_.take_if(open_.back())) scanner_.fail_expecting(describe(open_.back()));
    open_.pop_back();
    leave_call();
    return false;
}

void Brackets::read(const Take& take) {
    document_.clear(position().line);
    read_value();
    document_.placing(document_.root(), [&] { take(document_.root()); });
}

void Brackets::peek(bool inside, const Take& take) {
    const TextInput::Lookahead lookahead(input_);
    Brackets ahead(*this, scanner_);
    if (inside) ahead.enter();
    if (!inside || ahead.more()) ahead.read(take);
}

void Brackets::read_value() {
    while (enter_call()) continue;
    if (closing_bracket(scanner_.peek()) != 0) return read_list();
    const Position start = scanner_.position();
    document_.add(among(U"\"'", scanner_.peek()) ? read_string() : read_word(), start);
    leave_call();
}

void Brackets::read_list() {
    document_.add(Json::array(), scanner_.position());
    for (enter(); more();) {
        if (document_.innermost().size() == longest_list_) {
            fail(scanner_.position(), "found a list of over {} values, expected at most 65536 in a row", longest_list_);
        }
        // MATLAB ends a row so. `read_rows` parts the list there.
        if (const Position place = scanner_.position(); scanner_.take_if(';')) {
            document_.add(Json::binary({}), place);
        } else {
            read_value();
        }
    }
    document_.close();
}

Json Brackets::read_string() {
    const Position start = scanner_.position();
    const char32_t mark = scanner_.take();
    std::string text;
    while (!scanner_.take_if(mark)) {
        if (scanner_.take_if('\\') && scanner_.peek() != '\'') text += '\\';
        if (scanner_.at_line_end()) scanner_.fail_expecting("the closing quote");
        if (text.size() > longest_token) fail(start, "found a value of over 300,000 bytes, expected a cell or a row");
        append_utf8(text, scanner_.take());
    }
    if (text.find('\\') == std::string::npos) return text;
    Json unescaped = Json::parse('"' + text + '"', nullptr, false);
    if (!unescaped.is_string()) fail(start, "found {}, expected the escapes of JSON, such as \\u2654", quote(text));
    return unescaped;
}

Json Brackets::read_word() {
    const Position start = scanner_.position();
    std::string text;
    const auto ends_word = [](char32_t code) {
        return !is_digit(code) &&
               (code == Scanner::end_of_input || is_space(code) || is_control(code) || among(U"[{(]}),;:\"'/", code));
    };
    while (!ends_word(scanner_.peek()) && text.size() < longest_token) append_utf8(text, scanner_.take());
    if (scanner_.peek() == ':') {
        fail(start,
             "found the key of an object, expected an array of rows, or levels with their keys in double quotes");
    }
    if (text.empty()) scanner_.fail_expecting("a value or a bracket");
    if (text == "...")
        fail(start, "found '...', expected a value; numpy leaves some out unless its print threshold is raised");
    if (const std::optional<double> number = decimal_in(text)) return *number;
    if (is_one_of(text, "true false")) return is_word(text, "true");
    return is_one_of(text, "null none nan") ? Json() : Json(text);
}

void Brackets::read_rows(const Take& take_row, const Take& take_lone) {
    if (depth() > 1) {
        for (enter(); more();) read(take_row);
        return;
    }
    const auto row_follows = [this] {
        if (!open_.empty() || another()) return open_.empty();
        const std::string_view start = splitter_.trim(input_.peek_line_start(256));
        at_line_start_ = !starts_brackets(start, splitter_) || closing_bracket(start[0]) == 0 || depth() != 1;
        return !at_line_start_;
    };
    bool more_rows = false;
    read([&](const Json& list) {
        const auto is_semicolon = [](const Json& item) { return item.is_binary(); };
        if (std::none_of(list.begin(), list.end(), is_semicolon)) {
            more_rows = row_follows();
            return more_rows ? take_row(list) : take_lone(list);
        }
        for (auto first = list.begin(); first != list.end(); first += first != list.end() ? 1 : 0) {
            const auto last = std::find_if(first, list.end(), is_semicolon);
            take_row(Json(Json::array_t(std::exchange(first, last), last)));
        }
    });
    for (; more_rows; more_rows = row_follows()) read(take_row);
}

bool Brackets::another() {
    if (at_line_start_) return false;
    do scanner_.skip_spaces();
    while (scanner_.take_if(',') || scanner_.take_if(';') || scanner_.skip_comment());
    if (closing_bracket(scanner_.peek()) != 0) return true;
    if (scanner_.peek() == '#') scanner_.skip_to_line_end();
    if (!scanner_.at_line_end()) scanner_.fail_expecting("the end of the line after the brackets");
    scanner_.take();
    at_line_start_ = true;
    return false;
}

}  // namespace fewest::formats

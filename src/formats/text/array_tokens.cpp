#include "formats/text/array_tokens.hpp"

namespace fewest::formats {
namespace {

// The widest row, with a separator between cells of three bytes.
constexpr std::size_t longest_token = 300'000;

bool ends_word(char32_t code) {
    return code == Scanner::end_of_input || is_space(code) || is_control(code) || closing_bracket(code) != 0 ||
           std::u32string_view(U"]}),;:\"'/").find(code) != std::u32string_view::npos;
}

void add_to_token(ArrayToken& token, char32_t code) {
    if (token.text.size() > longest_token)
        fail(token.position, "found a value of over 300,000 bytes, expected a cell or a row");
    append_utf8(token.text, code);
}

char32_t take_hex_digits(Scanner& scanner, int count) {
    char32_t code = 0;
    for (; count > 0; --count) {
        if (hex_value(scanner.peek()) < 0) scanner.fail_expecting("a hexadecimal digit");
        code = code << 4U | static_cast<char32_t>(hex_value(scanner.take()));
    }
    return code;
}

char32_t take_escape(Scanner& scanner) {
    if (scanner.take_if('x')) return take_hex_digits(scanner, 2);
    if (scanner.take_if('U')) return take_hex_digits(scanner, 8);
    if (scanner.take_if('t')) return '\t';
    if (!scanner.take_if('u')) {
        if (std::u32string_view(U"\"'\\/").find(scanner.peek()) == std::u32string_view::npos) {
            scanner.fail_expecting("an escape such as \\u2654");
        }
        return scanner.take();
    }
    const char32_t high = take_hex_digits(scanner, 4);
    if (high < 0xD800 || high >= 0xDC00 || !scanner.take_if('\\')) return high;
    if (!scanner.take_if('u')) scanner.fail_expecting("the second half of a surrogate pair");
    return 0x10000 + ((high - 0xD800) << 10U) + (take_hex_digits(scanner, 4) & 0x3FFU);
}

void take_string(Scanner& scanner, ArrayToken& token) {
    token.kind = ArrayToken::Kind::string;
    const char32_t mark = scanner.take();
    while (!scanner.take_if(mark)) {
        if (scanner.at_line_end()) scanner.fail_expecting("the closing quote");
        add_to_token(token, scanner.take_if('\\') ? take_escape(scanner) : scanner.take());
    }
}

void skip_between_tokens(Scanner& scanner) {
    for (bool comma = false;;) {
        scanner.skip_spaces();
        if (scanner.skip_comment()) continue;
        if (scanner.at_hash_comment()) {
            scanner.skip_to_line_end();
        } else if (scanner.peek() == ',') {
            if (comma) scanner.fail_expecting("a value between two commas");
            comma = scanner.take_if(',');
        } else if (!scanner.take_if('\n')) {
            return;
        }
    }
}

}  // namespace

ArrayToken take_array_token(Scanner& scanner) {
    skip_between_tokens(scanner);
    ArrayToken token;
    token.position = scanner.position();
    const char32_t code = scanner.peek();
    if (code == Scanner::end_of_input) return token;
    if (code == '"' || code == '\'') {
        take_string(scanner, token);
    } else if (closing_bracket(code) != 0) {
        token.kind = ArrayToken::Kind::open;
        token.bracket = closing_bracket(scanner.take());
    } else if (code == ']' || code == '}' || code == ')') {
        token.kind = ArrayToken::Kind::close;
        token.bracket = scanner.take();
    } else if (scanner.take_if(';')) {
        token.kind = ArrayToken::Kind::semicolon;
    } else {
        token.kind = ArrayToken::Kind::word;
        while (!ends_word(scanner.peek())) add_to_token(token, scanner.take());
        if (token.text.empty() && code != ':') scanner.fail_expecting("a cell or a bracket");
    }
    if (token.kind == ArrayToken::Kind::string) scanner.skip_spaces();
    const bool value = token.kind == ArrayToken::Kind::string || token.kind == ArrayToken::Kind::word;
    if (value && scanner.peek() == ':') {
        fail(token.position,
             "found the key of an object, expected an array of rows, or levels in JSON with their keys in double "
             "quotes");
    }
    return token;
}

std::string describe_token(const ArrayToken& token) {
    switch (token.kind) {
        case ArrayToken::Kind::open: return "an opening bracket";
        case ArrayToken::Kind::close: return describe(token.bracket);
        case ArrayToken::Kind::semicolon: return "';'";
        case ArrayToken::Kind::end: return "the end of the input";
        default: return quote(token.text);
    }
}

}  // namespace fewest::formats

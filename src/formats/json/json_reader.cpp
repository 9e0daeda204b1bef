#include "formats/json/json_reader.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

namespace fewest::formats {
namespace {

// The largest board with a weight on every square, and to spare.
constexpr std::size_t most_json_parts = 40'000'000;
constexpr std::size_t most_json_text = 2'000'000'000;

/// Hands UTF-8 to the parser. A character is taken only when the next is asked for, as a number ends one too late.
class JsonBytes {
public:
    explicit JsonBytes(Scanner& scanner) : scanner_(scanner), start_(scanner.position()), last_(start_) {}

    bool at_end() {
        if (served_ < bytes_.size()) return false;
        take_last();
        last_ = scanner_.position();
        const char32_t code = scanner_.peek();
        if (code == Scanner::end_of_input) return true;
        if (code == 0) scanner_.fail_expecting("JSON");
        if (++since_value_ > longest_line)
            fail(start_, "found a value of over 20,000,000 bytes, expected a shorter one");
        if (code > ' ' && code != ',' && code != ':' && !std::exchange(started_, true)) start_ = last_;
        bytes_.clear();
        append_utf8(bytes_, code);
        served_ = 0;
        untaken_ = true;
        return false;
    }
    [[nodiscard]] char byte() const { return bytes_[served_]; }
    void advance() { ++served_; }
    void take_last() {
        if (std::exchange(untaken_, false)) scanner_.take();
    }

    /// Where the value that was just parsed starts.
    Position end_value() {
        started_ = false;
        since_value_ = 0;
        return start_;
    }
    [[nodiscard]] Position last() const { return last_; }

private:
    Scanner& scanner_;
    std::string bytes_;
    std::size_t served_ = 0;
    std::size_t since_value_ = 0;
    bool untaken_ = false;
    bool started_ = false;
    Position start_;
    Position last_;
};

struct JsonByteIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    JsonBytes* bytes;

    char operator*() const { return bytes->byte(); }
    JsonByteIterator& operator++() {
        bytes->advance();
        return *this;
    }
    // The parser compares only with the end.
    bool operator==(const JsonByteIterator& /*end*/) const { return bytes->at_end(); }
};

[[noreturn]] void fail_too_deep(Position position) {
    fail(position, "found JSON nested over " + std::to_string(deepest_json) + " deep, expected at most that");
}

/// Writes what the parser finds to a tape, if there is one.
class TapeWriter {
public:
    TapeWriter(JsonBytes& bytes, JsonTape* tape, std::size_t depth) : bytes_(bytes), tape_(tape), depth_(depth) {}

    bool null() { return add_number(JsonKind::null, 0); }
    bool boolean(bool value) { return add_number(JsonKind::boolean, value ? 1 : 0); }
    bool number_integer(std::int64_t value) { return add_number(JsonKind::number, static_cast<double>(value)); }
    bool number_unsigned(std::uint64_t value) { return add_number(JsonKind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add_number(JsonKind::number, value); }
    static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }
    bool key(const std::string& text) { return string(text); }
    bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
    bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
    bool end_object() { return end_array(); }

    bool string(const std::string& text) {
        if (JsonTape::Part* part = add(JsonKind::string)) {
            part->span = {static_cast<std::uint32_t>(tape_->text.size()), static_cast<std::uint32_t>(text.size())};
            tape_->text += text;
        }
        return true;
    }

    bool end_array() {
        bytes_.end_value();
        if (tape_ != nullptr) open_.back()->span.mark = static_cast<std::uint32_t>(tape_->parts.size());
        open_.pop_back();
        ends_in_number = false;
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
        // Its message is "[id] parse error at ...: syntax error while parsing X - cause; last read: ...".
        std::string_view cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find(' ') + 1);
        fail(bytes_.last(), "found broken JSON (" +
                                std::string(cause.substr(0, std::min<std::size_t>(cause.find(';'), 80))) +
                                "), expected a value with double quotes and no trailing comma");
    }

    bool ends_in_number = false;

private:
    JsonTape::Part* add(JsonKind kind) {
        const Position position = bytes_.end_value();
        ends_in_number = kind == JsonKind::number;
        if (tape_ == nullptr) return nullptr;
        if (tape_->parts.size() >= most_json_parts || tape_->text.size() >= most_json_text) {
            fail(position, "found over 40,000,000 values or 2 GB in one level, expected a smaller one");
        }
        if (tape_->parts.empty()) tape_->first_line = position.line;
        if (!open_.empty()) ++open_.back()->span.size;
        JsonTape::Part& part = tape_->parts.emplace_back();
        part.lines_down = static_cast<std::uint32_t>(position.line - tape_->first_line);
        part.column = static_cast<std::uint32_t>(std::min<std::int64_t>(position.column, (1 << 29) - 1));
        part.kind = static_cast<std::uint32_t>(kind);
        return &part;
    }

    bool add_number(JsonKind kind, double value) {
        if (JsonTape::Part* part = add(kind)) part->number = value;
        return true;
    }

    bool open(JsonKind kind) {
        if (depth_ + open_.size() >= deepest_json) fail_too_deep(bytes_.last());
        JsonTape::Part* part = add(kind);
        if (part != nullptr) part->span = {0, 0};
        open_.push_back(part);
        return true;
    }

    JsonBytes& bytes_;
    JsonTape* tape_;
    std::size_t depth_;
    std::vector<JsonTape::Part*> open_;
};

}  // namespace

char32_t JsonReader::peek() {
    do scanner_.skip_spaces();
    while (scanner_.take_if('\n') || scanner_.skip_comment());
    return scanner_.peek();
}

void JsonReader::enter() {
    peek();
    if (depth() == deepest_json) fail_too_deep(position());
    closers_.push_back(scanner_.take() == '[' ? U']' : U'}');
    first_item_ = true;
}

bool JsonReader::more() {
    const bool first = std::exchange(first_item_, false);
    if (peek() == closers_.back()) {
        scanner_.take();
        closers_.pop_back();
        return false;
    }
    if (!first && !scanner_.take_if(',')) scanner_.fail_expecting("a comma or " + describe(closers_.back()));
    return true;
}

std::string JsonReader::key() {
    if (peek() != '"') scanner_.fail_expecting("a key in double quotes");
    key_.clear();
    parse(&key_);
    if (peek() != ':') scanner_.fail_expecting("a colon after the key");
    scanner_.take();
    return key_.text;
}

JsonValue JsonReader::read(JsonTape& tape) {
    const JsonValue value(tape, tape.parts.size());
    parse(&tape);
    return value;
}

void JsonReader::skip() { parse(nullptr); }

void JsonReader::parse(JsonTape* tape) {
    peek();
    JsonBytes bytes(scanner_);
    TapeWriter writer(bytes, tape, depth());
    constexpr bool to_the_end_of_input = false;
    constexpr bool with_comments = true;
    nlohmann::json::sax_parse(JsonByteIterator{&bytes}, JsonByteIterator{&bytes}, &writer,
                              nlohmann::json::input_format_t::json, to_the_end_of_input, with_comments);
    if (!writer.ends_in_number) bytes.take_last();
}

std::optional<double> decimal_in(std::string_view text) {
    const double sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    std::string_view rest = text;
    const std::int64_t whole = take_number(rest);
    if (whole >= 0 && (rest.empty() || rest == ".")) return sign * static_cast<double>(whole);
    if (text.empty() || text.size() > 400 || text == "." || (whole < 0 && text.front() != '.')) return std::nullopt;

    const std::string json = (whole < 0 ? "0" : "") + std::string(text);
    if (json.find_first_not_of("0123456789.eE+-") != std::string::npos) return std::nullopt;
    TextInput input(source_of(json));
    Scanner scanner(input);
    JsonTape tape;
    try {
        const double number = JsonReader(scanner).read(tape).number();
        return scanner.at_line_end() ? std::optional(sign * number) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::string number_text(double number) {
    if (!std::isfinite(number)) return std::isnan(number) ? "NaN" : "infinity";
    if (number == std::floor(number) && std::abs(number) < 1e18)
        return std::to_string(static_cast<std::int64_t>(number));
    return nlohmann::json(number).dump();
}

}  // namespace fewest::formats

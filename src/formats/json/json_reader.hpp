// JSON from the input, a value at a time. nlohmann's parser reads each value; the arrays and objects around them can
// be stepped through, so that a pack of any length streams.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json/json_value.hpp"
#include "formats/text/scanner.hpp"

namespace fewest::formats {

inline constexpr std::size_t deepest_json = 32;

class JsonReader {
public:
    explicit JsonReader(Scanner& scanner) noexcept : scanner_(scanner) {}

    /// The next character that is no space or comment.
    char32_t peek();
    /// Steps into the array or object that comes next.
    void enter();
    /// Whether it has another item. If not, this steps out of it and reads nothing further.
    bool more();
    /// Of the next member of an object, with its colon.
    std::string key();

    /// Adds the next value to the tape.
    JsonValue read(JsonTape& tape);
    void skip();

    /// The number of arrays and objects stepped into.
    [[nodiscard]] std::size_t depth() const noexcept { return closers_.size(); }
    [[nodiscard]] Position position() const noexcept { return scanner_.position(); }

private:
    void parse(JsonTape* tape);

    Scanner& scanner_;
    std::vector<char32_t> closers_;
    bool first_item_ = false;
    JsonTape key_;
};

/// The decimal number that is the whole of `text`, as JSON writes it or with a plus or a bare point. No locale counts.
std::optional<double> decimal_in(std::string_view text);
/// The shortest text that reads back as this number.
std::string number_text(double number);

}  // namespace fewest::formats

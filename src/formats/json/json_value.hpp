// A JSON value that knows where each of its parts stood, in 16 bytes a part.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "formats/text/text_input.hpp"

namespace fewest::formats {

enum class JsonKind : std::uint8_t { null, boolean, number, string, array, object };

/// Values in the order of their text. An array is followed by its items, and an object by its keys and values in turn.
struct JsonTape {
    struct Span {
        /// Of a string, its bytes in `text`. Of an array or object, the end of its parts and the number of its items.
        std::uint32_t mark;
        std::uint32_t size;
    };
    struct Part {
        union {
            double number;
            Span span;
        };
        std::uint32_t lines_down;
        std::uint32_t column : 29;
        std::uint32_t kind : 3;
    };

    std::deque<Part> parts;
    std::string text;
    std::int64_t first_line = 1;

    void clear() noexcept {
        parts.clear();
        text.clear();
    }
};

/// A view into a tape.
class JsonValue {
public:
    JsonValue(const JsonTape& tape, std::size_t index) noexcept : tape_(&tape), index_(index) {}

    [[nodiscard]] JsonKind kind() const { return static_cast<JsonKind>(part().kind); }
    [[nodiscard]] bool is(JsonKind wanted) const { return kind() == wanted; }
    [[nodiscard]] Position position() const { return {tape_->first_line + part().lines_down, part().column}; }
    /// Of a number, or 0 or 1 of a boolean.
    [[nodiscard]] double number() const { return part().number; }
    /// Of a string.
    [[nodiscard]] std::string_view text() const {
        return std::string_view(tape_->text).substr(part().span.mark, part().span.size);
    }
    /// The items of an array, or twice the members of an object.
    [[nodiscard]] std::size_t size() const { return part().span.size; }

    // A value is its own iterator over the items of an array or object.
    [[nodiscard]] JsonValue begin() const { return {*tape_, index_ + 1}; }
    [[nodiscard]] JsonValue end() const { return {*tape_, kind() >= JsonKind::array ? part().span.mark : index_ + 1}; }
    JsonValue operator*() const { return *this; }
    JsonValue& operator++() { return *this = end(); }
    bool operator==(const JsonValue&) const = default;

    /// For messages: a number or string as it was written, or "an array".
    [[nodiscard]] std::string describe() const;
    [[noreturn]] void refuse(std::string_view key, const std::string& expected) const;

    // Each of these refuses any other value.
    [[nodiscard]] bool boolean(std::string_view key) const;
    [[nodiscard]] std::string_view string(std::string_view key, const std::string& expected) const;
    [[nodiscard]] JsonValue array(std::string_view key, const std::string& expected) const;
    [[nodiscard]] std::int64_t whole(std::string_view key, std::int64_t least, std::int64_t most) const;

private:
    [[nodiscard]] const JsonTape::Part& part() const { return tape_->parts[index_]; }

    const JsonTape* tape_;
    std::size_t index_;
};

/// Past this, a double does not hold every whole number.
inline constexpr std::int64_t largest_json_whole = (std::int64_t{1} << 53) - 1;

}  // namespace fewest::formats

// Gathers small pieces of text, so that a sink is called seldom.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include <fewest/grid.hpp>
#include <fewest/input.hpp>

namespace fewest::formats {

/// In quotes, with control characters escaped and U+FFFD for bytes that are not UTF-8.
std::string json_string(std::string_view text);

/// The destructor does not flush.
class TextWriter {
public:
    explicit TextWriter(const Sink& sink) noexcept : sink_(sink) {}

    TextWriter& operator<<(std::string_view text) {
        if (text.size() > buffer_.size() - used_) return write_long(text);
        std::memcpy(buffer_.data() + used_, text.data(), text.size());
        used_ += text.size();
        return *this;
    }
    TextWriter& operator<<(char byte) { return *this << std::string_view(&byte, 1); }
    TextWriter& operator<<(std::int64_t number);
    TextWriter& operator<<(int number) { return *this << std::int64_t{number}; }

    /// A row with `X` for marked squares and `.` for the others.
    void row(const Grid& grid, int row);
    /// An array of strings, each of which `write_row` fills.
    template <class WriteRow>
    void json_rows(int rows, const WriteRow& write_row) {
        for (int index = 0; index < rows; ++index) {
            *this << (index == 0 ? "[\"" : "\",\"");
            write_row(index);
        }
        *this << "\"]";
    }
    /// An array of `count` items, in rows of `columns` unless that is 0.
    template <class WriteItem>
    void json_list(std::size_t count, std::size_t columns, const WriteItem& write_item) {
        *this << (columns > 0 ? "[[" : "[");
        for (std::size_t index = 0; index < count; ++index) {
            *this << (index == 0 ? "" : columns > 0 && index % columns == 0 ? "],[" : ",");
            write_item(index);
        }
        *this << (columns > 0 ? "]]" : "]");
    }
    /// The rows of a solution or witness: its digits with `.` for 0, or if there are none its marks.
    void json_marks(const Grid& marks, std::span<const std::uint8_t> digits = {});

    void flush();

private:
    TextWriter& write_long(std::string_view text);

    const Sink& sink_;
    std::size_t used_ = 0;
    std::array<char, 8192> buffer_;
};

}  // namespace fewest::formats

#include "formats/write/text_writer.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "formats/data/document.hpp"

namespace fewest::formats {
namespace {

constexpr auto text_of_byte = [] {
    std::array<std::array<char, 8>, 256> texts{};
    for (std::size_t byte = 0; byte < texts.size(); ++byte) {
        for (std::size_t bit = 0; bit < 8; ++bit) texts[byte][bit] = ((byte >> bit) & 1U) != 0 ? 'X' : '.';
    }
    return texts;
}();

}  // namespace

TextWriter& TextWriter::operator<<(std::int64_t number) {
    std::array<char, 20> digits;
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    return *this << std::string_view(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

void TextWriter::row(const Grid& grid, int row) {
    auto left = static_cast<std::size_t>(grid.columns());
    for (const std::uint64_t word : grid.row_bits(row)) {
        if (buffer_.size() - used_ < 64) flush();
        const std::size_t squares = std::min<std::size_t>(left, 64);
        for (std::size_t bit = 0; bit < squares; bit += 8) {
            std::memcpy(buffer_.data() + used_ + bit, text_of_byte[(word >> bit) & 0xFFU].data(), 8);
        }
        used_ += squares;
        left -= squares;
    }
}

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', has_character(text, needs_escape), Json::error_handler_t::replace);
}

void TextWriter::json_marks(const Grid& marks, std::span<const std::uint8_t> digits) {
    const auto width = static_cast<std::size_t>(marks.columns());
    json_rows(std::max(marks.rows(), 1), [&](int index) {
        if (marks.empty()) return;
        if (digits.empty()) return row(marks, index);
        for (const std::uint8_t digit : digits.subspan(index * width, width)) *this << ".123456789"[digit];
    });
}

void TextWriter::flush() {
    if (used_ > 0) sink_({buffer_.data(), std::exchange(used_, 0)});
}

TextWriter& TextWriter::write_long(std::string_view text) {
    flush();
    sink_(text);
    return *this;
}

}  // namespace fewest::formats

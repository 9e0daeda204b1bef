#include "formats/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

char32_t unit_at(std::string_view bytes, std::size_t offset, WideEncoding encoding) {
    char32_t unit = 0;
    for (std::size_t index = 0; index < encoding.unit; ++index) {
        const std::size_t place = encoding.big_endian ? index : encoding.unit - 1 - index;
        unit = unit << 8U | static_cast<unsigned char>(bytes[offset + place]);
    }
    return unit;
}

bool is_latin_1(char32_t unit) { return unit > 0 && unit < 0x100; }

// Boxes, squares, dots, chess pieces and emoji: what a board without a byte-order mark may start with.
bool is_drawn(char32_t unit) {
    return (unit >= 0x2500 && unit < 0x2600) || (unit >= 0x2654 && unit <= 0x265F) || unit == 0xD83D ||
           std::u32string_view(U"⬛⬜⚫⚪•∙⋅⭘").find(unit) != std::u32string_view::npos;
}

bool follows_drawn(char32_t first, char32_t unit) {
    return first == 0xD83D ? unit >= 0xDC00 && unit < 0xE000 : is_drawn(unit) || is_invisible(unit);
}

class Transcoder {
public:
    Transcoder(Source source, WideEncoding encoding, std::string_view read_already)
        : source_(std::move(source)), encoding_(encoding), raw_(read_already) {}

    std::size_t operator()(std::span<char> buffer) {
        while (served_ == text_.size()) {
            text_.clear();
            served_ = 0;
            convert();
            if (!text_.empty()) break;
            if (ended_) return 0;
            read_more();
        }
        const std::size_t size = text_.copy(buffer.data(), buffer.size(), served_);
        served_ += size;
        return size;
    }

private:
    void read_more() {
        std::array<char, 4096> bytes;
        const std::size_t size = std::min(source_(bytes), bytes.size());
        raw_.append(bytes.data(), size);
        ended_ = size == 0;
    }

    void convert() {
        std::size_t offset = 0;
        for (; offset + encoding_.unit <= raw_.size(); offset += encoding_.unit) {
            char32_t code = unit_at(raw_, offset, encoding_);
            if (encoding_.unit == 2 && code >= 0xD800 && code < 0xDC00) {
                if (offset + 4 > raw_.size()) break;
                const char32_t low = unit_at(raw_, offset + 2, encoding_);
                if (low >= 0xDC00 && low < 0xE000) {
                    code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
                    offset += 2;
                }
            }
            append_utf8(text_, code);
        }
        raw_.erase(0, offset);
        if (ended_ && !raw_.empty()) {
            // A lone newline is what a shell's here-string or an editor appends.
            if (raw_ != "\n") append_utf8(text_, 0xFFFD);
            raw_.clear();
        }
    }

    Source source_;
    WideEncoding encoding_;
    std::string raw_;
    std::string text_;
    std::size_t served_ = 0;
    bool ended_ = false;
};

}  // namespace

bool may_be_wide(std::string_view start) noexcept {
    if (start.size() < 2) return false;
    const std::array units = {unit_at(start, 0, {2, false}), unit_at(start, 0, {2, true})};
    return std::any_of(units.begin(), units.end(),
                       [](char32_t unit) { return unit < 0x100 || unit == 0xFEFF || is_drawn(unit); });
}

std::optional<WideEncoding> wide_encoding(std::string_view start) noexcept {
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        if (start.size() >= encoding.unit && unit_at(start, 0, encoding) == 0xFEFF) return encoding;
    }
    if (start.size() < 4) return std::nullopt;
    // A space or a digit of the wrong byte order can look drawn, so Latin text is asked about first.
    for (const bool drawn_too : {false, true}) {
        for (const WideEncoding encoding : {WideEncoding{2, false}, {2, true}}) {
            const char32_t first = unit_at(start, 0, encoding);
            const char32_t second = unit_at(start, 2, encoding);
            if ((is_latin_1(first) || (drawn_too && is_drawn(first))) &&
                (is_latin_1(second) || (drawn_too && follows_drawn(first, second)))) {
                return encoding;
            }
        }
    }
    return std::nullopt;
}

Source as_utf8(Source source, WideEncoding encoding, std::string_view read_already) {
    return Transcoder(std::move(source), encoding, read_already);
}

}  // namespace fewest::formats

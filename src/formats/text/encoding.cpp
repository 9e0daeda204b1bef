#include "formats/text/encoding.hpp"

#include <utf8cpp/utf8.h>

#include <array>
#include <iterator>
#include <string>
#include <utility>

#include "formats/text/characters.hpp"

namespace fewest::formats {
namespace {

// Moves the whole characters of `bytes` to `text`. One may be cut short by the end of a read.
void convert_utf16(std::string& bytes, bool big_endian, std::string& text) {
    const auto unit_at = [&](std::size_t place) {
        const auto byte = [&](bool second) { return static_cast<unsigned char>(bytes[place + (second ? 1 : 0)]); };
        return static_cast<char16_t>(byte(!big_endian) << 8U | byte(big_endian));
    };
    std::size_t used = 0;
    while (used + 2 <= bytes.size()) {
        const std::size_t count = (unit_at(used) & 0xFC00U) == 0xD800 ? 2 : 1;
        if (used + 2 * count > bytes.size()) break;
        const std::array units{unit_at(used), unit_at(used + 2 * count - 2)};
        try {
            utf8::utf16to8(units.begin(), units.begin() + count, std::back_inserter(text));
            used += 2 * count;
        } catch (const utf8::exception&) {
            append_utf8(text, replacement_character);
            used += 2;
        }
    }
    bytes.erase(0, used);
}

}  // namespace

Source utf16_as_utf8(Source source, bool big_endian, std::string_view read_already) {
    return [source = std::move(source), big_endian, bytes = std::string(read_already), text = std::string(),
            ended = false](std::span<char> buffer) mutable {
        for (convert_utf16(bytes, big_endian, text); text.empty() && !ended; convert_utf16(bytes, big_endian, text)) {
            const std::size_t size = source(buffer);
            bytes.append(buffer.data(), size);
            ended = size == 0;
            if (ended && !bytes.empty()) append_utf8(text, replacement_character);
        }
        const std::size_t size = text.copy(buffer.data(), buffer.size());
        text.erase(0, size);
        return size;
    };
}

}  // namespace fewest::formats

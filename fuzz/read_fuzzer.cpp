// Feeds any bytes to the readers. Besides crashes, it looks for answers that depend on how the bytes arrive,
// and for messages that are malformed or unsafe to print.
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include <fewest/fewest.hpp>

#include "formats/reading.hpp"
#include "formats/text/characters.hpp"

namespace {

void require(bool holds, const char* what, const std::string& read) {
    if (holds) return;
    (void)std::fprintf(stderr, "%s: %s\n", what, read.c_str());
    std::abort();
}

void require_printable(const std::string& text) {
    require(fewest::formats::to_utf8(text) == text, "not UTF-8", text);
    for (std::string_view rest = text; !rest.empty();) {
        require(!fewest::formats::is_control(fewest::formats::take_character(rest)), "a control character", text);
    }
}

template <class Options>
void check(std::string_view text, Options options) {
    options.on_note = [](std::int64_t, std::string_view note) { require_printable(std::string(note)); };
    const std::string read = fewest::testing::read_both_ways(text, options);
    require(!read.starts_with("whole:"), "the pieces matter", read);
    require_printable(read);
    const std::size_t error = read.find('!');
    if (error == std::string::npos) return;
    require(read.find(": found ", error) != std::string::npos && read.find(", expected ", error) != std::string::npos,
            "a message without found and expected", read);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
    const unsigned choice = (data[0] >> 1U) % 8;
    constexpr std::array formats = {fewest::GraphFormat::metis, fewest::GraphFormat::counted,
                                    fewest::GraphFormat::edges};
    const unsigned format = (data[0] >> 4U) % 16;
    const bool strict = choice == 7;
    if (data[0] % 2 == 1) {
        fewest::removals::ReadOptions options{.strict = strict};
        options.points = choice == 6;
        if (format >= 13 && choice < 3) options.format = formats[format - 13];
        if (choice == 6 && format % 2 == 1) options.stated.radius = 1.5;
        if (choice == 4) options.stated.define = {{'A', "QN"}};
        if (choice == 3) options.size = fewest::Size{3, 4};
        if (choice >= 5) options.piece = fewest::removals::Square::knight;
        check(text, options);
    } else {
        constexpr std::array lit = {"", "", "", "O", "12", "|-", "", ""};
        constexpr std::array holes = {"", "", "#", "", "/", ",", " ", ""};
        fewest::taps::ReadOptions options{.lit = lit[choice], .holes = holes[choice], .strict = strict};
        if (choice == 1) options.size = fewest::Size{3, 4};
        if (choice == 2) options.stated.colours = 3;
        check(text, options);
    }
    return 0;
}

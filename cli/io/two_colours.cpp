#include "io/two_colours.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace fewest::cli {
namespace {

constexpr int mid_grey = 0x8000;
constexpr int shade_margin = 0x2000;

/// In thousandths, so that no two greys are alike.
int lightness_of(const TwoColours::Colour& colour) { return 299 * colour[0] + 587 * colour[1] + 114 * colour[2]; }

InputError stray_pixel(const TwoColours::Colour& colour, int row, int column) {
    return {row + 1, column + 1,
            fmt::format("found a pixel of colour #{:02x}{:02x}{:02x}, expected a PNG in one dark and one light "
                        "colour, with one pixel for each tile",
                        colour[0] >> 8, colour[1] >> 8, colour[2] >> 8)};
}

}  // namespace

bool TwoColours::is_dark_shade(const Pixel& pixel) {
    const int lightness = lightness_of(pixel.colour) / 1000;
    std::optional<Colour>& first = shades_[lightness < mid_grey ? 0 : 1];
    if (!first) first = pixel.colour;
    const auto near = [](int one, int other) { return std::abs(one - other) <= 2 * shade_margin + 0xFF; };
    if (std::abs(lightness - mid_grey) < shade_margin ||
        !std::equal(first->begin(), first->end(), pixel.colour.begin(), near)) {
        throw stray_pixel(pixel.colour, pixel.row, pixel.column);
    }
    return lightness < mid_grey;
}

void TwoColours::settle(bool first_is_black, bool second_is_black) {
    for (std::string& row : rows_) {
        for (char& bits : row) bits = static_cast<char>((first_is_black ? ~bits : 0) | (second_is_black ? bits : 0));
    }
}

void TwoColours::add(const Colour& colour, int row, int column) {
    if (rows_[row].empty()) rows_[row].resize((columns_ + 7) / 8);
    const Pixel pixel{colour, row, column};
    const auto is_value = [&colour](const Pixel& value) { return value.colour == colour; };
    if (values_.size() < 3 && std::none_of(values_.begin(), values_.end(), is_value)) {
        values_.push_back(pixel);
        if (values_.size() == 3) {
            const bool first_is_black = is_dark_shade(values_[0]);
            settle(first_is_black, is_dark_shade(values_[1]));
        }
    }
    const bool set = values_.size() == 3 ? is_dark_shade(pixel) : !is_value(values_[0]);
    char& bits = rows_[row][column / 8];
    const int bit = 0x80 >> (column % 8);
    bits = static_cast<char>(set ? bits | bit : bits & ~bit);
}

std::vector<std::string> TwoColours::finish() && {
    const Pixel& last = values_.back();
    const int rise = lightness_of(last.colour) - lightness_of(values_[0].colour);
    if (values_.size() == 1) {
        settle(is_dark_shade(last), false);
    } else if (values_.size() == 2 ? rise == 0 : !shades_[0] || !shades_[1]) {
        throw stray_pixel(last.colour, last.row, last.column);
    } else if (values_.size() == 2) {
        settle(rise > 0, rise < 0);
    }
    return std::move(rows_);
}

}  // namespace fewest::cli

// The pixels of a picture as black and white tiles.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include <fewest/input.hpp>

namespace fewest::cli {

/// Two values are two colours, of which the darker is black. More must be shades of one dark and one light colour.
/// Whatever would be a guess throws InputError, whose line and column are those of a pixel.
class TwoColours {
public:
    /// Red, green and blue in 16 bits.
    using Colour = std::array<int, 3>;

    /// A row takes memory when its first pixel arrives.
    explicit TwoColours(Size size) : columns_(size.columns), rows_(size.rows) {}

    void add(const Colour& colour, int row, int column);
    /// After the last pixel: the rows of a binary PBM.
    std::vector<std::string> finish() &&;

private:
    struct Pixel {
        Colour colour;
        int row;
        int column;
    };

    bool is_dark_shade(const Pixel& pixel);
    /// Turns the bits so far, which say whether a pixel has the second value, into black and white.
    void settle(bool first_is_black, bool second_is_black);

    int columns_;
    std::vector<std::string> rows_;
    /// The first pixel of each value, up to the third. With three, the bits say what is black.
    std::vector<Pixel> values_;
    std::array<std::optional<Colour>, 2> shades_;
};

}  // namespace fewest::cli

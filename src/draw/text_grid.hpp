// The squares of a board as characters, laid out for the width of a screen.
#pragma once

#include <string>

#include "draw/scene.hpp"
#include "formats/write/text_writer.hpp"

namespace fewest::draw {

class TextGrid {
public:
    /// What each square shows.
    enum class Layer : std::uint8_t { board, marks, goal, weights, shares };

    TextGrid(const Scene& scene, const TextStyle& style, Layer layer);

    /// With its coordinates and an empty line above, in several panels if it is too wide.
    void write(formats::TextWriter& out) const;
    /// Whether a square has room for brackets around its symbol.
    [[nodiscard]] bool has_brackets() const noexcept { return square_ >= 3; }

private:
    void write_panel(formats::TextWriter& out, int rows, int first, int end) const;
    [[nodiscard]] std::string ruler(int first, int end) const;
    [[nodiscard]] std::string number_at(int row, int column) const;
    [[nodiscard]] std::string square_text(int row, int column) const;

    const Scene& scene_;
    Layer layer_;
    bool colour_;
    int margin_;
    int square_;
    int columns_across_;
    /// How far each row of hexagons starts to the right of the one above.
    int shift_ = 0;
};

}  // namespace fewest::draw

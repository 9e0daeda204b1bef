#include "draw/text_grid.hpp"

#include <algorithm>
#include <array>

namespace fewest::draw {
namespace {

constexpr int rows_of_a_corner = 32;

std::string right_aligned(const std::string& text, int width) {
    return std::string(std::max(width - static_cast<int>(text.size()), 0), ' ') + text;
}

// Both colours of a square are set, from the fixed part of the 256, so that light and dark terminals look alike.
std::string terminal_colours(const Scene& scene, const Look& look) {
    const auto on = [](int ink, int ground, bool bold) {
        return std::string("\x1b[0;") + (bold ? "1;" : "") + "38;5;" + std::to_string(ink) + ";48;5;" +
               std::to_string(ground) + 'm';
    };
    const bool marked = look.marks > 0;
    if (look.symbol == Look::hole) return "\x1b[0m";
    if (look.symbol == '#') return on(250, 239, false);
    if (scene.is_chess()) {
        if (marked && scene.mark() == Mark::witness) return on(16, 153, true);
        const int ground = look.dark_square ? 180 : 223;
        return marked ? on(231, 160, true) : look.symbol == '.' ? on(137, ground, false) : on(16, ground, true);
    }
    if (scene.colours() > 2) {
        constexpr std::array grounds = {254, 117, 214, 78, 218, 227, 141, 209, 37, 247};
        return on(16, grounds.at(look.symbol - '0'), marked);
    }
    const bool black = look.symbol == Look::black;
    if (!marked) return black ? on(246, 237, false) : on(245, 254, false);
    if (scene.mark() == Mark::witness) return black ? on(231, 25, true) : on(16, 153, true);
    return black ? on(231, 130, true) : on(16, 221, true);
}

void write_trimmed_line(formats::TextWriter& out, std::string_view line) {
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
}

}  // namespace

// A square takes three columns where the board fits the screen that way, and else two or one.
TextGrid::TextGrid(const Scene& scene, const TextStyle& style, Layer layer)
    : scene_(scene),
      layer_(layer),
      colour_(style.colour && layer == Layer::board),
      margin_(static_cast<int>(std::to_string(scene.rows()).size()) + 2) {
    const int room = std::clamp(style.width, 20, 4096) - margin_;
    square_ = std::clamp(room / scene.columns(), 1, scene.columns() < 100 ? 3 : 2);
    if (layer == Layer::weights || layer == Layer::shares) {
        std::size_t longest = std::to_string(scene.columns()).size();
        for (int row = 0; row < scene.rows(); ++row) {
            for (int column = 0; column < scene.columns(); ++column)
                longest = std::max(longest, number_at(row, column).size());
        }
        square_ = std::min(static_cast<int>(longest) + 2, room);
    }
    const int even = std::max(4, square_ + square_ % 2);
    if (scene.is_hex() && even * scene.columns() + even / 2 * (scene.rows() - 1) <= room) {
        square_ = even;
        shift_ = even / 2;
    }
    columns_across_ = scene.columns() <= room / square_ ? scene.columns()
                      : square_ == 1                    ? room / 10 * 10
                                                        : room / square_;
}

std::string TextGrid::number_at(int row, int column) const {
    return layer_ == Layer::weights ? scene_.weight_text(row, column) : scene_.percentage(row, column);
}

std::string TextGrid::square_text(int row, int column) const {
    const Look look = scene_.look(row, column);
    char symbol = look.symbol;
    if (layer_ == Layer::weights || layer_ == Layer::shares) {
        const std::string number = number_at(row, column);
        return right_aligned(!number.empty() ? number + ' ' : symbol == Look::hole ? "" : ". ", square_);
    }
    if (layer_ == Layer::goal && symbol != Look::hole) symbol = look.goal;
    const bool marked = layer_ == Layer::board && look.marks > 0;
    if (layer_ == Layer::marks && symbol != Look::hole) symbol = ".123456789"[look.marks];
    if (has_brackets()) {
        const char* sides = marked ? (scene_.mark() == Mark::witness ? "<>" : "[]") : look.locked ? "()" : "  ";
        return right_aligned({sides[0], symbol, sides[1]}, square_);
    }
    if (marked && scene_.colours() == 2) symbol = scene_.is_chess() ? '*' : symbol == Look::black ? '@' : 'o';
    return right_aligned({symbol}, square_);
}

// Each name ends above its column.
std::string TextGrid::ruler(int first, int end) const {
    const int step = scene_.has_letters() || square_ >= 3 ? 1 : square_ == 2 ? 5 : 10;
    std::string line(static_cast<std::size_t>(margin_ + (end - first) * square_), ' ');
    for (int column = first; column < end; ++column) {
        const bool alone = column == first && (first == 0 || end - first < step);
        if ((column + 1) % step != 0 && !alone) continue;
        const std::string name = scene_.column_name(column);
        const std::size_t stop = margin_ + (column - first + 1) * square_ - (square_ >= 3 ? 1 : 0);
        line.replace(stop - std::min(stop, name.size()), std::min(stop, name.size()), name);
    }
    return line;
}

void TextGrid::write_panel(formats::TextWriter& out, int rows, int first, int end) const {
    out << '\n';
    if (!scene_.has_letters()) write_trimmed_line(out, ruler(first, end));
    for (int row = 0; row < rows; ++row) {
        std::string line = right_aligned(std::to_string(scene_.row_number(row)) + ' ', margin_);
        line.append(static_cast<std::size_t>(row) * shift_, ' ');
        for (int column = first; column < end; ++column) {
            if (colour_) line += terminal_colours(scene_, scene_.look(row, column));
            line += square_text(row, column);
        }
        write_trimmed_line(out, colour_ ? line + "\x1b[0m" : line);
    }
    if (scene_.has_letters()) write_trimmed_line(out, ruler(first, end));
}

void TextGrid::write(formats::TextWriter& out) const {
    const bool cut = scene_.area() > most_text_squares;
    const int rows = cut ? std::min(scene_.rows(), rows_of_a_corner) : scene_.rows();
    const int columns = cut ? columns_across_ : scene_.columns();
    for (int first = 0; first < columns; first += columns_across_) {
        write_panel(out, rows, first, std::min(first + columns_across_, columns));
    }
    out << '\n';
}

}  // namespace fewest::draw

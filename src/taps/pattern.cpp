// Patterns by name, picture or lists of tiles. Every name but `lines` stands for a picture.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include <fewest/taps_board.hpp>

#include "taps/board_access.hpp"

namespace fewest::taps {
namespace {

constexpr std::size_t most_buttons = 65536;

constexpr std::string_view plus_picture = ".X./XXX/.X.";
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> named_pictures{{
    {"plus", plus_picture},
    {"diagonal", "X.X/.X./X.X"},
    {"square", "XXX/XXX/XXX"},
    {"knight", ".X.X./X...X/..X../X...X/.X.X."},
    {"hex", hex_picture},
}};

[[noreturn]] void refuse_pattern(std::string_view text, const std::string& expected) {
    constexpr std::size_t longest_quote = 60;
    const std::string quote = std::string(text.substr(0, longest_quote)) + (text.size() > longest_quote ? "..." : "");
    throw std::invalid_argument("found the pattern '" + quote + "', expected " + expected);
}

BoardAccess::Shape shape_of_picture(std::string_view picture) {
    if (picture.empty() || picture.find_first_not_of("Xx./") != std::string_view::npos) {
        refuse_pattern(picture, "plus, diagonal, square, knight, lines, hex or a picture such as .X./X.X/.X.");
    }
    std::vector<std::string_view> rows;
    for (std::size_t start = 0; start < picture.size(); start += rows.back().size() + 1) {
        rows.push_back(picture.substr(start, picture.find('/', start) - start));
        if (rows.back().size() != rows.front().size()) refuse_pattern(picture, "rows of equal length");
    }
    if (rows.size() % 2 == 0 || rows.front().size() % 2 == 0) {
        refuse_pattern(picture, "an odd number of rows and of columns, so that the tapped tile is the centre");
    }
    if (std::max(rows.size(), rows.front().size()) > longest_side) {
        refuse_pattern(picture, "at most " + std::to_string(longest_side) + " tiles a side");
    }

    const int height = static_cast<int>(rows.size());
    const int width = static_cast<int>(rows.front().size());
    BoardAccess::Shape shape;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            if (rows[row][column] == '.') continue;
            const Offset offset{row - height / 2, column - width / 2};
            shape.offsets.push_back(offset);
            shape.reach = std::max({shape.reach, std::abs(offset.down), std::abs(offset.right)});
        }
    }
    return shape;
}

std::string picture_of(const BoardAccess::Shape& shape) {
    Offset corner;
    for (const Offset offset : shape.offsets) {
        corner = {std::max(corner.down, std::abs(offset.down)), std::max(corner.right, std::abs(offset.right))};
    }
    const std::size_t stride = 2 * corner.right + 2;
    std::string picture((2 * corner.down + 1) * stride - 1, '.');
    for (std::size_t end = stride - 1; end < picture.size(); end += stride) picture[end] = '/';
    for (const Offset offset : shape.offsets) {
        picture[(corner.down + offset.down) * stride + corner.right + offset.right] = 'X';
    }
    return picture;
}

bool draws_plus(const BoardAccess::Shape& shape) {
    return shape.offsets.size() == 5 && std::all_of(shape.offsets.begin(), shape.offsets.end(), [](Offset offset) {
               return std::abs(offset.down) + std::abs(offset.right) <= 1;
           });
}

BoardAccess::Shape shape_of_lists(Buttons lists, bool by_tile) {
    if (lists.size() > most_buttons) {
        throw std::invalid_argument("found " + std::to_string(lists.size()) + (by_tile ? " tiles" : " buttons") +
                                    ", expected at most " + std::to_string(most_buttons));
    }
    int last_tile = -1;
    for (std::vector<int>& tiles : lists) {
        if (tiles.empty()) continue;
        std::sort(tiles.begin(), tiles.end());
        if (tiles.front() < 0) {
            throw std::invalid_argument("found a button that turns tile " + std::to_string(tiles.front()) +
                                        ", expected tiles numbered from 0");
        }
        if (const auto twice = std::adjacent_find(tiles.begin(), tiles.end()); twice != tiles.end()) {
            throw std::invalid_argument("found a button that names tile " + std::to_string(*twice) +
                                        " twice, expected the numbers of its tiles, not a row of 0s and 1s");
        }
        last_tile = std::max(last_tile, tiles.back());
    }
    return {.kind = BoardAccess::Shape::Kind::buttons,
            .buttons = std::move(lists),
            .by_tile = by_tile,
            .last_tile = last_tile};
}

}  // namespace

Pattern::Pattern(std::string_view name_or_picture) {
    if (name_or_picture == "lines") {
        shape_ = std::make_shared<const Shape>(Shape{.kind = Shape::Kind::lines});
        return;
    }
    for (const auto& [name, picture] : named_pictures) {
        if (name_or_picture == name) name_or_picture = picture;
    }
    Shape shape = shape_of_picture(name_or_picture);
    if (!draws_plus(shape)) shape_ = std::make_shared<const Shape>(std::move(shape));
}

Pattern Pattern::of_buttons(Buttons buttons) {
    Pattern pattern;
    pattern.shape_ = std::make_shared<const Shape>(shape_of_lists(std::move(buttons), false));
    return pattern;
}

Pattern Pattern::of_tiles(Buttons lists) {
    Pattern pattern;
    pattern.shape_ = std::make_shared<const Shape>(shape_of_lists(std::move(lists), true));
    return pattern;
}

std::string Pattern::text() const {
    const Shape& shape = BoardAccess::shape(*this);
    if (shape.kind != Shape::Kind::offsets) return shape.kind == Shape::Kind::lines ? "lines" : "";
    std::string picture = picture_of(shape);
    for (const auto& [name, named_picture] : named_pictures) {
        if (picture == named_picture) return std::string(name);
    }
    return picture;
}

const Buttons* Pattern::buttons() const noexcept {
    return shape_ && shape_->kind == Shape::Kind::buttons ? &shape_->buttons : nullptr;
}

bool Pattern::by_tile() const noexcept { return shape_ && shape_->by_tile; }

bool operator==(const Pattern& left, const Pattern& right) {
    return left.shape_ == right.shape_ || BoardAccess::shape(left) == BoardAccess::shape(right);
}

const BoardAccess::Shape& BoardAccess::shape(const Pattern& pattern) {
    static const Shape plus = shape_of_picture(plus_picture);
    return pattern.shape_ ? *pattern.shape_ : plus;
}

}  // namespace fewest::taps

// The limits on a board's size, which follow from the method that finds its first solution.
#include <stdexcept>
#include <string>

#include "taps/board_access.hpp"

namespace fewest::taps {
namespace {

struct SizeLimit {
    std::int64_t side;
    std::int64_t tiles;
    const char* applies_to;
};

// Other rules than the classic ones are solved by elimination, whose dense part grows with the reach of the pattern.
SizeLimit size_limit(const Rules& rules, bool has_holes) {
    if (BoardAccess::is_classic(rules) && !has_holes) {
        return {longest_side, std::int64_t{longest_side} * longest_side, ""};
    }
    const BoardAccess::Shape& shape = BoardAccess::shape(rules.pattern);
    if (shape.kind == BoardAccess::Shape::Kind::buttons) return {longest_side, 256 * 256, " with buttons or edges"};
    if (shape.reach > 2) {
        return {4096, most_matrix_tiles, " (such as 128x128) for a pattern larger than 5x5"};
    }
    if (rules.colours > 2) {
        const bool lines = shape.kind == BoardAccess::Shape::Kind::lines;
        return {lines ? 4096 : longest_side, 256 * 256, " (such as 256x256) with more than two colours"};
    }
    return {4096, 256 * 256,
            " (such as 256x256) with holes, locked tiles, ? in a goal, wrapping or a pattern other than plus"};
}

bool suits_pattern(std::int64_t tiles, const Pattern& pattern) {
    if (BoardAccess::is_plus(pattern)) return true;
    const BoardAccess::Shape& shape = BoardAccess::shape(pattern);
    return shape.last_tile < tiles && (!shape.by_tile || std::ssize(shape.buttons) == tiles);
}

bool within(std::int64_t rows, std::int64_t columns, const SizeLimit& limit) {
    return rows >= 1 && columns >= 1 && rows <= limit.side && columns <= limit.side && rows * columns <= limit.tiles;
}

bool colours_fit(const Rules& rules) { return rules.colours >= 2 && rules.colours <= most_colours; }

}  // namespace

bool size_fits(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes) {
    return colours_fit(rules) && within(rows, columns, size_limit(rules, has_holes)) &&
           suits_pattern(rows * columns, rules.pattern);
}

std::string size_message(std::int64_t rows, std::int64_t columns, const Rules& rules, bool has_holes) {
    using std::to_string;
    if (!colours_fit(rules)) {
        return "found " + to_string(rules.colours) + " colours, expected 2 to " + to_string(most_colours);
    }
    const std::string found = "found a board of " + to_string(rows) + 'x' + to_string(columns) + " tiles, expected ";
    const SizeLimit limit = size_limit(rules, has_holes);
    if (rows < 1 || columns < 1) return found + "at least 1 row and 1 column";
    if (within(rows, columns, limit)) {
        const BoardAccess::Shape& shape = BoardAccess::shape(rules.pattern);
        if (!shape.by_tile || std::ssize(shape.buttons) == rows * columns) {
            return "found a button that turns tile " + to_string(shape.last_tile) + ", expected tiles from 0 to " +
                   to_string(rows * columns - 1);
        }
        return found + "the " + to_string(shape.buttons.size()) + " tiles of the pattern's lists";
    }
    const std::string side = found + "at most " + to_string(limit.side) + " a side";
    return limit.tiles == limit.side * limit.side
               ? side
               : side + " and " + to_string(limit.tiles) + " in all" + limit.applies_to;
}

void require_size(int rows, int columns, const Rules& rules, bool has_holes) {
    if (!size_fits(rows, columns, rules, has_holes)) {
        throw std::invalid_argument(size_message(rows, columns, rules, has_holes));
    }
}

}  // namespace fewest::taps

#include "taps/generate/symmetry.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace fewest::taps {

Orbits::Orbits(const Board& shape, Symmetry symmetry) {
    const int columns = shape.columns();
    const auto image_of = [&](Position tile) {
        return Position{symmetry == Symmetry::turn ? shape.rows() - 1 - tile.row : tile.row, columns - 1 - tile.column};
    };
    const auto number_of = [&](Position tile) { return std::int64_t{tile.row} * columns + tile.column; };

    for (int row = 0; row < shape.rows(); ++row) {
        for (int column = 0; column < columns; ++column) {
            const Position tile{row, column};
            const Position image = image_of(tile);
            const bool hole = shape.at(row, column) == Tile::hole;
            if (hole != (shape.at(image.row, image.column) == Tile::hole) ||
                shape.goal_colour(row, column) != shape.goal_colour(image.row, image.column)) {
                throw std::invalid_argument(
                    "found holes or a goal without that symmetry, expected a shape that has it");
            }
            if (hole || number_of(image) < number_of(tile)) continue;
            tiles.push_back(number_of(image) == number_of(tile) ? Orbit{tile} : Orbit{tile, image});
        }
    }

    // Moves that wait for their image, by the tiles that it would turn.
    std::multimap<std::vector<std::int64_t>, Position> waiting;
    for_each_move(shape, [&](Position move, std::size_t) {
        const std::vector<std::int64_t> turned = shape.turned_by(move.row, move.column);
        std::vector<std::int64_t> images = turned;
        for (std::int64_t& tile : images) {
            tile = number_of(image_of({static_cast<int>(tile / columns), static_cast<int>(tile % columns)}));
        }
        std::sort(images.begin(), images.end());
        if (images == turned) {
            moves.push_back({move});
        } else if (const auto partner = waiting.lower_bound(turned);
                   partner != waiting.end() && partner->first == turned) {
            moves.push_back({partner->second, move});
            waiting.erase(partner);
        } else {
            waiting.emplace(std::move(images), move);
        }
    });
}

}  // namespace fewest::taps

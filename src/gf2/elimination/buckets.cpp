#include "gf2/elimination/buckets.hpp"

#include <utility>

#include "gf2/algebra/popcount.hpp"

namespace fewest::gf2 {

std::optional<std::vector<Bucket>> plan_buckets(const Matrix& vectors, int most_neighbours) {
    const std::size_t dimension = vectors.columns();
    Matrix neighbours = Matrix::identity(dimension);
    const auto acquaint = [&](BitsView group) {
        for_each_one(group, [&](std::size_t pattern) {
            for (std::size_t word = 0; word < group.size(); ++word) neighbours[pattern][word] |= group[word];
        });
    };
    for (std::size_t column = 0; column < vectors.rows(); ++column) {
        if (count_ones(vectors[column]) > most_neighbours + 1) return std::nullopt;
        acquaint(vectors[column]);
    }

    std::vector<Bucket> buckets;
    std::vector<std::size_t> turn_of(dimension, dimension);
    while (buckets.size() < dimension) {
        std::pair<std::int64_t, std::size_t> fewest{most_neighbours + 2, 0};
        for (std::size_t pattern = 0; pattern < dimension; ++pattern) {
            if (turn_of[pattern] == dimension) fewest = std::min(fewest, {count_ones(neighbours[pattern]), pattern});
        }
        if (fewest.first > most_neighbours + 1) return std::nullopt;
        const std::size_t pattern = fewest.second;
        turn_of[pattern] = buckets.size();
        buckets.push_back({{pattern}});
        flip(neighbours[pattern], pattern);
        for_each_one(neighbours[pattern], [&](std::size_t neighbour) {
            buckets.back().patterns.push_back(neighbour);
            flip(neighbours[neighbour], pattern);
        });
        acquaint(neighbours[pattern]);
    }

    const auto first_turn = [&](BitsView patterns) {
        std::size_t turn = dimension;
        for_each_one(patterns, [&](std::size_t pattern) { turn = std::min(turn, turn_of[pattern]); });
        return turn;
    };
    for (std::size_t column = 0; column < vectors.rows(); ++column)
        buckets[first_turn(vectors[column])].columns.push_back(column);
    for (std::size_t turn = 0; turn < dimension; ++turn) {
        const std::size_t parent = first_turn(neighbours[buckets[turn].patterns[0]]);
        if (parent < dimension) buckets[parent].children.push_back(turn);
    }
    return buckets;
}

}  // namespace fewest::gf2

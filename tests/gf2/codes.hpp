// Seeded codes that come from no board.
#pragma once

#include "gf2/pairs/pairing.hpp"
#include "gf2/stored_coset.hpp"
#include "gf2/support.hpp"

namespace fewest::gf2::test {

struct Code {
    Matrix patterns;
    std::vector<std::uint8_t> classes;

    /// A random word of the code plus noise, with weights up to `heaviest` unless that is 0.
    [[nodiscard]] StoredCoset coset(int percent, Random& random, int heaviest = 0) const {
        Bits known = random_bits(patterns.columns(), random, percent);
        patterns.add_rows(random_bits(patterns.rows(), random), known);
        std::vector<std::int32_t> weights(heaviest > 0 ? patterns.columns() : 0);
        for (std::int32_t& weight : weights) weight = 1 + random.below(heaviest);
        return {patterns, classes, known, weights};
    }
};

/// Each pattern has a position to itself. Each other vector is drawn afresh, or repeats the one before.
inline Code random_code(std::size_t dimension, std::size_t length, int percent, Random& random) {
    Matrix vectors(length, dimension);
    for (std::size_t position = 0; position < length; ++position) {
        if (position < dimension) {
            flip(vectors[position], position);
        } else if (random.below(3) == 0) {
            add(vectors[position], vectors[position - 1]);
        } else {
            add(vectors[position], random_bits(dimension, random, percent));
        }
    }
    return {vectors.transposed(), std::vector<std::uint8_t>(length)};
}

/// Each class draws its vectors from a random space of about half the dimension, and repeats each up to `repeats`
/// times.
inline Code four_class_code(std::size_t dimension, int repeats, Random& random) {
    for (;;) {
        std::vector<Word> vectors;
        std::vector<std::uint8_t> classes;
        for (std::uint8_t index = 0; index < class_count; ++index) {
            Matrix space(dimension / 2 + random.below(2), dimension);
            for (std::size_t row = 0; row < space.rows(); ++row) add(space[row], random_bits(dimension, random));
            for (int columns = 20 + random.below(60); columns > 0; --columns) {
                Word vector = 0;
                space.add_rows(random_bits(space.rows(), random), {&vector, 1});
                vectors.resize(vectors.size() + 1 + random.below(repeats), vector);
            }
            classes.resize(vectors.size(), index);
        }
        Code code{Matrix(dimension, vectors.size()), classes};
        transpose(vectors.data(), vectors.size(), dimension, code.patterns[0].data());
        bool usable = false;
        run(code.coset(50, random), [&](const Coset& coset, Search& search) {
            Pairing pairing;
            usable = pair_up(coset, most_key_bits, search, pairing) == Ending::finished;
            return search.ending();
        });
        if (usable) return code;
    }
}

}  // namespace fewest::gf2::test

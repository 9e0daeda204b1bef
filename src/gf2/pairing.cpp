#include "gf2/pairing.hpp"

#include <vector>

#include "gf2/matrix.hpp"

namespace fewest::gf2 {
namespace {

// Rewrites a class's vectors over a basis of their span, which it returns. Bit i of a key is basis[i] . choice.
std::vector<Word> rebase(Tally& tally) {
    // Each basis vector is 0 at the lowest bit of every earlier one.
    std::vector<Word> basis;
    for (Column& column : tally.columns) {
        Word rest = column.vector;
        Word coordinates = 0;
        for (std::size_t index = 0; index < basis.size(); ++index) {
            const Word used = (rest >> std::countr_zero(basis[index])) & 1U;
            rest ^= basis[index] * used;
            coordinates |= used << index;
        }
        if (rest != 0) {
            coordinates |= Word{1} << basis.size();
            basis.push_back(rest);
        }
        column.vector = coordinates;
    }
    tally.dimension = static_cast<int>(basis.size());
    return basis;
}

Word key_of(Word choice, const std::vector<Word>& basis) {
    Word key = 0;
    for (std::size_t index = 0; index < basis.size(); ++index) {
        key |= static_cast<Word>(parity(choice & basis[index])) << index;
    }
    return key;
}

// For each of the vectors, the choice that is odd on it and even on the others. Nothing unless they are a basis.
std::optional<std::vector<Word>> dual_basis(const std::vector<Word>& vectors, std::size_t dimension) {
    if (vectors.size() != dimension) return std::nullopt;
    Matrix system(dimension, 128);
    for (std::size_t row = 0; row < dimension; ++row) {
        system[row][0] = vectors[row];
        system[row][1] = Word{1} << row;
    }
    if (reduce(system, dimension).size() != dimension) return std::nullopt;
    std::vector<Word> choices(dimension);
    for (std::size_t row = 0; row < dimension; ++row) {
        for_each_one(system[row].subspan(1), [&](std::size_t index) { choices[index] |= Word{1} << row; });
    }
    return choices;
}

}  // namespace

LinearMap::LinearMap(std::span<const Word> images) {
    for (std::size_t byte = 0; byte < tables_.size(); ++byte) {
        for (unsigned value = 1; value < 256; ++value) {
            const std::size_t lowest = 8 * byte + std::countr_zero(value);
            tables_[byte][value] = tables_[byte][value & (value - 1)] ^ (lowest < images.size() ? images[lowest] : 0);
        }
    }
}

std::optional<Pairing> pair_up(const ClassTallies& classes) {
    std::optional<Pairing> pairing(std::in_place);
    std::array<std::vector<Word>, class_count> bases;
    for (int index = 0; index < class_count; ++index) {
        (*pairing)[index].tally = classes[index];
        bases[index] = rebase((*pairing)[index].tally);
        if (bases[index].size() > 32) return std::nullopt;
    }
    for (const int first : {0, 2}) {
        std::vector<Word> both = bases[first];
        both.insert(both.end(), bases[first + 1].begin(), bases[first + 1].end());
        const auto choices = dual_basis(both, classes[0].dimension);
        if (!choices) return std::nullopt;
        std::vector<Word> other_keys;
        for (const Word choice : *choices) {
            other_keys.push_back(key_of(choice, bases[2 - first]) | key_of(choice, bases[3 - first]) << 32U);
        }
        for (const int index : {first, first + 1}) {
            const std::size_t begin = index == first ? 0 : bases[first].size();
            (*pairing)[index].to_choice = LinearMap(std::span(*choices).subspan(begin, bases[index].size()));
            (*pairing)[index].to_other_keys = LinearMap(std::span(other_keys).subspan(begin, bases[index].size()));
        }
    }
    return pairing;
}

}  // namespace fewest::gf2

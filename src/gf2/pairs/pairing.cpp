#include "gf2/pairs/pairing.hpp"

#include <utility>
#include <vector>

#include "gf2/algebra/matrix.hpp"

namespace fewest::gf2 {
namespace {

// Rewrites a class's vectors over a basis of their span, which it returns.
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

// By how many dimensions two classes may overlap, or fall short of the whole. Each doubles the work.
constexpr std::size_t most_slack = 3;

std::optional<ClassPair> pair_classes(const Pairing& pairing, const std::array<int, class_count>& classes,
                                      std::size_t dimension) {
    // A row for each pattern: its two keys, and beside them the choice.
    Matrix system(dimension, 128);
    for (std::size_t row = 0; row < dimension; ++row) {
        const Word choice = Word{1} << row;
        system[row][0] = pairing.key_of(choice, classes[0]) | Word{pairing.key_of(choice, classes[1])} << 32U;
        system[row][1] = choice;
    }
    const std::vector<std::size_t> pivots = reduce(system, 64);
    const std::size_t ranks = pairing.bases[classes[0]].size() + pairing.bases[classes[1]].size();
    if (std::max(dimension, ranks) > pivots.size() + most_slack) return std::nullopt;

    const auto other_keys_of = [&](Word choice) {
        return pairing.key_of(choice, classes[2]) | Word{pairing.key_of(choice, classes[3])} << 32U;
    };
    std::array<Word, 64> choices{};
    std::array<Word, 64> other_keys{};
    for (std::size_t row = 0; row < pivots.size(); ++row) {
        choices[pivots[row]] = system[row][1];
        other_keys[pivots[row]] = other_keys_of(system[row][1]);
    }
    ClassPair pair{.classes = classes};
    for (const std::size_t half : {0, 1}) {
        pair.to_choice[half] = LinearMap(std::span(choices).subspan(32 * half).first<32>());
        pair.to_other_keys[half] = LinearMap(std::span(other_keys).subspan(32 * half).first<32>());
    }
    for (std::size_t row = pivots.size(); row < dimension; ++row) {
        for (std::size_t index = 0, count = pair.unseen.size(); index < count; ++index) {
            pair.unseen.push_back(pair.unseen[index] ^ system[row][1]);
        }
    }
    for (const Word choice : pair.unseen) pair.other_keys_of_unseen.push_back(other_keys_of(choice));
    return pair;
}

}  // namespace

LinearMap::LinearMap(std::span<const Word, 32> images) {
    for (std::size_t digit = 0; digit < tables_.size(); ++digit) {
        for (unsigned value = 1; value < 16; ++value) {
            tables_[digit][value] = tables_[digit][value & (value - 1)] ^ images[4 * digit + std::countr_zero(value)];
        }
    }
}

Key Pairing::key_of(Word choice, int index) const noexcept {
    Key key = 0;
    for (std::size_t bit = 0; bit < bases[index].size(); ++bit)
        key |= static_cast<Key>(parity(choice & bases[index][bit])) << bit;
    return key;
}

std::optional<Pairing> pair_up(const ClassTallies& classes) {
    Pairing pairing{classes};
    for (int index = 0; index < class_count; ++index) {
        pairing.bases[index] = rebase(pairing.tallies[index]);
        if (pairing.bases[index].size() > 32) return std::nullopt;
    }
    constexpr std::array<std::array<int, class_count>, 6> orders{
        {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}};
    for (const auto& order : orders) {
        std::optional<ClassPair> pair = pair_classes(pairing, order, classes[0].dimension);
        if (!pair) return std::nullopt;
        pairing.pairs.push_back(std::move(*pair));
    }
    return pairing;
}

}  // namespace fewest::gf2

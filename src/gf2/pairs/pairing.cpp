#include "gf2/pairs/pairing.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "gf2/elimination/wide_tally.hpp"

namespace fewest::gf2 {
namespace {

// By how many dimensions two classes may overlap, or fall short of the whole. Each doubles the work.
constexpr int most_slack = 3;
// Past 64 dimensions each position is read on its own, and more would hold up a poll.
constexpr std::int64_t most_wide_positions = 1 << 21;

// The span of one class's vectors, as they are met. Each basis vector is 0 at the lowest bit of every earlier one.
class GrowingBasis {
public:
    // A vector of at most two words, as a sum of the basis, which grows if it must. That fails past 64 vectors.
    Key coordinates(BitsView vector) {
        std::array<Word, 2> rest{vector[0], vector.size() > 1 ? vector[1] : 0};
        Key key = 0;
        for (std::size_t index = 0; index < vectors_.size(); ++index) {
            const Word used = bit(rest, lowest_[index]) ? 1 : 0;
            rest = {rest[0] ^ vectors_[index][0] * used, rest[1] ^ vectors_[index][1] * used};
            key |= used << index;
        }
        if (is_zero(rest) || vectors_.size() == 64) return key;
        lowest_.push_back(rest[0] != 0 ? std::countr_zero(rest[0]) : 64 + std::countr_zero(rest[1]));
        vectors_.push_back(rest);
        return key | Key{1} << (vectors_.size() - 1);
    }

    [[nodiscard]] int rank() const { return static_cast<int>(vectors_.size()); }
    [[nodiscard]] std::vector<Bits> vectors(int dimension) const {
        std::vector<Bits> basis;
        basis.reserve(vectors_.size());
        for (const auto& vector : vectors_) basis.emplace_back(vector.begin(), vector.begin() + words_for(dimension));
        return basis;
    }

private:
    std::vector<std::array<Word, 2>> vectors_;
    std::vector<std::size_t> lowest_;
};

using GrowingBases = std::array<GrowingBasis, class_count>;

Ending tally_narrow_keys(const Coset& coset, Search& search, GrowingBases& bases, ClassTallies& tallies) {
    const Ending ending = tally_classes(coset, single_patterns(coset), {}, search, tallies);
    for (int index = 0; index < class_count; ++index) {
        for (Column& column : tallies[index].columns) column.vector = bases[index].coordinates({&column.vector, 1});
    }
    return ending;
}

void merge_equal_columns(std::vector<Column>& columns) {
    std::sort(columns.begin(), columns.end(), [](Column left, Column right) { return left.vector < right.vector; });
    std::size_t kept = 0;
    for (const Column& column : columns) {
        if (kept > 0 && columns[kept - 1].vector == column.vector) {
            columns[kept - 1].cost += column.cost;
        } else {
            columns[kept++] = column;
        }
    }
    columns.resize(kept);
}

Ending tally_wide_keys(const Coset& coset, Search& search, GrowingBases& bases, ClassTallies& tallies) {
    if (coset.length() > most_wide_positions) return Ending::out_of_reach;
    if (coset.length() * wide_bytes_a_position(coset) > search.watch().memory_limit()) return Ending::out_of_memory;
    const std::optional<Positions> read = read_positions(coset, static_cast<std::size_t>(coset.length()), search);
    if (!read) return Ending::stopped;
    for (std::size_t position = 0; position < read->labels.size(); ++position) {
        if (position % 65536 == 65535 && search.over()) return Ending::stopped;
        const int index = read->labels[position] / 2;
        const std::int64_t cost = read->cost(position);
        tallies[index].base -= std::min<std::int64_t>(cost, 0);
        const Key key = bases[index].coordinates(read->vectors[position]);
        if (key != 0) tallies[index].columns.push_back({key, cost});
    }
    for (Tally& tally : tallies) merge_equal_columns(tally.columns);
    return Ending::finished;
}

std::optional<ClassPair> pair_classes(const Pairing& pairing, const std::array<int, class_count>& classes) {
    // A row for each pattern: its two keys, a word each, and beside them the choice.
    const auto dimension = static_cast<std::size_t>(pairing.dimension);
    Matrix system(dimension, 128 + dimension);
    for (const std::size_t own : {0, 1}) {
        const std::vector<Bits>& basis = pairing.bases[classes[own]];
        for (std::size_t index = 0; index < basis.size(); ++index) {
            for_each_one(basis[index], [&](std::size_t row) { flip(system[row], 64 * own + index); });
        }
    }
    for (std::size_t row = 0; row < dimension; ++row) flip(system[row], 128 + row);
    const std::vector<std::size_t> pivots = reduce(system, 128);
    const std::array ranks{pairing.bases[classes[0]].size(), pairing.bases[classes[1]].size()};
    if (std::max(dimension, ranks[0] + ranks[1]) > pivots.size() + most_slack) return std::nullopt;

    ClassPair pair{.classes = classes, .to_choice = {Matrix(ranks[0], dimension), Matrix(ranks[1], dimension)}};
    for (std::size_t row = 0; row < pivots.size(); ++row) {
        add(pair.to_choice[pivots[row] / 64][pivots[row] % 64], system[row].subspan(2));
    }
    for (const std::size_t own : {0, 1}) {
        for (const std::size_t other : {0, 1}) {
            pair.to_other_key[own][other] = AffineMap(static_cast<int>(ranks[own]), [&](Key key) {
                return key == 0 ? 0 : pairing.key_of(pair.to_choice[own][std::countr_zero(key)], classes[2 + other]);
            });
        }
    }
    pair.unseen.emplace_back(words_for(dimension));
    for (std::size_t row = pivots.size(); row < dimension; ++row) {
        for (std::size_t index = 0, count = pair.unseen.size(); index < count; ++index) {
            pair.unseen.push_back(pair.unseen[index]);
            add(pair.unseen.back(), system[row].subspan(2));
        }
    }
    for (const Bits& choice : pair.unseen) {
        pair.other_keys_of_unseen.push_back({pairing.key_of(choice, classes[2]), pairing.key_of(choice, classes[3])});
    }
    return pair;
}

bool add_pairs(Pairing& pairing) {
    constexpr std::array<std::array<int, class_count>, 6> orders{
        {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2}, {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}}};
    for (const auto& order : orders) {
        std::optional<ClassPair> pair = pair_classes(pairing, order);
        if (!pair) return false;
        pairing.pairs.push_back(std::move(*pair));
    }
    return true;
}

// From the keys of the turn's source to those of the class. All choices with one key there have one image here.
AffineMap key_map(const Pairing& pairing, const Symmetry& turn, int index) {
    const auto dimension = static_cast<std::size_t>(pairing.dimension);
    const std::vector<Bits>& basis = pairing.bases[turn.sources[index]];
    const int rank = static_cast<int>(basis.size());
    const std::size_t half = words_for(dimension);
    Matrix system(rank, 64 * half + 64);
    for (int row = 0; row < rank; ++row) {
        add(system[row], basis[row]);
        system[row][half] = Key{1} << row;
    }
    const std::vector<std::size_t> pivots = reduce(system, dimension);
    const auto image_of_key = [&](Key key) {
        Bits choice(half);
        for (int row = 0; row < rank; ++row) {
            if (parity(key & system[row][half])) flip(choice, pivots[row]);
        }
        return pairing.key_of(image_of(choice, turn), index);
    };
    return {rank, image_of_key};
}

std::vector<AffineMap> images_in(const Pairing& pairing, int index, const std::vector<Symmetry>& turns) {
    std::vector<AffineMap> images;
    for (const Symmetry& turn : turns) {
        if (turn.sources[index] == index) images.push_back(key_map(pairing, turn, index));
    }
    return images;
}

void fold_class(Pairing& pairing, int index, const std::vector<AffineMap>& images, Search& search) {
    pairing.foldings[index] = fold(pairing.tallies[index], {}, images, search);
    const std::vector<Bits> old = pairing.bases[index];
    for (std::size_t row = 0; row < old.size(); ++row) {
        Bits& vector = pairing.bases[index][row] = Bits(old[row].size());
        const Word terms = pairing.foldings[index].to_new.pulled_back(Word{1} << row);
        for_each_one({&terms, 1}, [&](std::size_t term) { add(vector, old[term]); });
    }
}

}  // namespace

Key Pairing::key_of(BitsView choice, int index) const noexcept {
    Key key = 0;
    for (std::size_t bit = 0; bit < bases[index].size(); ++bit) key |= Key{dot(choice, bases[index][bit])} << bit;
    return key;
}

bool Pairing::has_symmetries() const noexcept { return !images[0].empty() || leaders != std::array{0, 1, 2, 3}; }

Ending pair_up(const Coset& coset, int most_rank, Search& search, Pairing& pairing) {
    pairing = {.dimension = coset.dimension()};
    if (pairing.dimension > 2 * most_rank + most_slack) return Ending::out_of_reach;
    GrowingBases bases;
    const Ending ending =
        (pairing.dimension <= 64 ? tally_narrow_keys : tally_wide_keys)(coset, search, bases, pairing.tallies);
    if (ending != Ending::finished) return ending;
    for (int index = 0; index < class_count; ++index) {
        if (bases[index].rank() > most_rank) return Ending::out_of_reach;
        pairing.tallies[index].dimension = bases[index].rank();
        pairing.bases[index] = bases[index].vectors(pairing.dimension);
    }
    return add_pairs(pairing) ? Ending::finished : Ending::out_of_reach;
}

void fold_classes(Pairing& pairing, const std::vector<Symmetry>& turns, Search& search) {
    for (int index = 0; index < class_count; ++index) {
        for (const Symmetry& turn : turns) {
            if (turn.sources[index] >= pairing.leaders[index]) continue;
            pairing.leaders[index] = turn.sources[index];
            pairing.from_leader[index] = key_map(pairing, turn, index);
        }
        const std::vector<AffineMap> images = images_in(pairing, index, turns);
        if (pairing.leads(index) && !images.empty()) fold_class(pairing, index, images, search);
        pairing.images[index] = images_in(pairing, index, turns);
    }
    pairing.pairs.clear();
    ensure(add_pairs(pairing), "classes that pair up under some keys but not under others");
}

void write_pairing(const Pairing& pairing, tasks::Packer& packer) {
    packer.number(pairing.dimension);
    for (int index = 0; index < class_count; ++index) {
        write_tally(pairing.tallies[index], packer);
        for (const Bits& vector : pairing.bases[index]) packer.numbers(vector);
    }
}

Pairing read_pairing(tasks::Unpacker& unpacker) {
    Pairing pairing{.dimension = unpacker.number<int>()};
    for (int index = 0; index < class_count; ++index) {
        pairing.tallies[index] = read_tally(unpacker);
        pairing.bases[index].resize(pairing.tallies[index].dimension);
        for (Bits& vector : pairing.bases[index]) {
            vector = unpacker.numbers();
            tasks::Unpacker::require(vector.size() == words_for(pairing.dimension));
        }
    }
    tasks::Unpacker::require(add_pairs(pairing));
    return pairing;
}

}  // namespace fewest::gf2

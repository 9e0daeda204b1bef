#include "gf2/elimination/pattern_elimination.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "gf2/algebra/popcount.hpp"
#include "gf2/elimination/local_basis.hpp"
#include "gf2/elimination/wide_tally.hpp"

namespace fewest::gf2 {
namespace {

constexpr std::int64_t most_neighbours = 23;

// Tables hold sums of costs, each negated if its column is dear. The highest sum is the lightest word.
struct Bucket {
    // The pattern to eliminate, then its neighbours at that time. Bit i of a table's index is the state of the ith.
    std::vector<std::size_t> patterns;
    // The columns and earlier buckets that depend on no pattern eliminated before this one.
    std::vector<std::size_t> columns{};
    std::vector<std::size_t> children{};
    // For each state of the neighbours, the best sum and the state of the pattern that gives it.
    std::vector<std::int32_t> best{};
    Bits states{};

    [[nodiscard]] std::size_t entries() const { return std::size_t{1} << patterns.size(); }
    [[nodiscard]] std::size_t index_bit(std::size_t pattern) const {
        return std::size_t{1} << (std::find(patterns.begin(), patterns.end(), pattern) - patterns.begin());
    }
};

// Always takes a pattern with the fewest neighbours. `vectors` has a row a column.
std::optional<std::vector<Bucket>> plan_buckets(const Matrix& vectors) {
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

void add_child(const Bucket& child, const Bucket& parent, std::vector<std::int32_t>& table) {
    // When counting up sets bit i of the parent's index, it flips bits 0 to i, and so these bits of the child's.
    std::vector<std::size_t> flips(parent.patterns.size() + 1);
    for (std::size_t place = 1; place < child.patterns.size(); ++place) {
        for (std::size_t up = std::countr_zero(parent.index_bit(child.patterns[place])); up < flips.size(); ++up) {
            flips[up] |= std::size_t{1} << (place - 1);
        }
    }
    for (std::size_t index = 0, child_index = 0; index < table.size();
         child_index ^= flips[std::countr_zero(++index)]) {
        table[index] += child.best[child_index];
    }
}

bool fill_bucket(Bucket& bucket, std::vector<Bucket>& buckets, const Matrix& vectors, const WideTally& tally,
                 Search& search) {
    std::vector<std::int32_t> table(bucket.entries());
    const auto over = [&] { return table.size() >= 1U << 16U && search.over(); };
    for (const std::size_t column : bucket.columns) {
        std::size_t index = 0;
        for_each_one(vectors[column], [&](std::size_t pattern) { index |= bucket.index_bit(pattern); });
        table[index] +=
            static_cast<std::int32_t>(bit(tally.cheap, column) ? -tally.costs[column] : tally.costs[column]);
    }
    for (std::size_t half = 1; half < table.size() && !bucket.columns.empty(); half *= 2) {
        if (over()) return false;
        for (std::int32_t* low = table.data(); low < table.data() + table.size(); low += 2 * half) {
            for (std::size_t index = 0; index < half; ++index) {
                low[index + half] = std::exchange(low[index], low[index] + low[index + half]) - low[index + half];
            }
        }
    }
    for (const std::size_t child : bucket.children) {
        if (over()) return false;
        add_child(buckets[child], bucket, table);
        buckets[child].best = std::vector<std::int32_t>();
    }
    bucket.best.resize(table.size() / 2);
    bucket.states.resize(words_for(bucket.best.size()));
    for (std::size_t index = 0; index < bucket.best.size(); ++index) {
        bucket.best[index] = std::max(table[2 * index], table[2 * index + 1]);
        bucket.states[index / 64] |= static_cast<Word>(table[2 * index + 1] > table[2 * index]) << (index % 64);
    }
    return !search.over();
}

// The last pattern eliminated depends on none, and each other one only on later ones.
Bits best_states(const std::vector<Bucket>& buckets) {
    Bits states(words_for(buckets.size()));
    for (std::size_t turn = buckets.size(); turn-- > 0;) {
        const Bucket& bucket = buckets[turn];
        std::size_t index = 0;
        for (std::size_t place = 1; place < bucket.patterns.size(); ++place) {
            index |= static_cast<std::size_t>(bit(states, bucket.patterns[place])) << (place - 1);
        }
        if (bit(bucket.states, index)) flip(states, bucket.patterns[0]);
    }
    return states;
}

}  // namespace

bool eliminate_patterns(std::uint64_t most_entries, Search& search) {
    const Coset& coset = search.coset();
    // Planning alone would hold up a poll beyond these.
    if (coset.length() > 1 << 16 || coset.dimension() > 2048 || search.over()) return false;
    const std::uint64_t tally_bytes = 2 * coset.length() * wide_bytes_a_position(coset);
    if (tally_bytes > search.watch().memory_limit()) return true;
    const std::optional<WideTally> tally = tally_wide(static_cast<std::size_t>(coset.length()), search);
    if (!tally) return false;
    const LocalBasis basis = local_basis(tally->vectors, 200'000'000, search);
    const Matrix vectors = basis.columns.transposed();
    std::optional<std::vector<Bucket>> buckets = plan_buckets(vectors);
    if (!buckets) return false;

    std::uint64_t entries = 0;
    std::uint64_t largest = 0;
    for (const Bucket& bucket : *buckets) {
        entries += bucket.entries();
        largest = std::max<std::uint64_t>(largest, bucket.entries());
    }
    if (entries > most_entries) return false;
    if (tally_bytes + 4 * largest + 2 * entries + entries / 16 > search.watch().memory_limit()) return true;
    for (Bucket& bucket : *buckets) {
        if (!fill_bucket(bucket, *buckets, vectors, *tally, search)) return false;
    }
    Bits choice(words_for(coset.dimension()));
    basis.choices.add_rows(best_states(*buckets), choice);
    search.offer(coset.weigh(choice), choice);
    search.prove_all();
    return false;
}

}  // namespace fewest::gf2

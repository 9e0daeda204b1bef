#include "gf2/elimination/wide_tally.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/random.hpp"

namespace fewest::gf2 {
namespace {

struct Merged {
    // The hash of the vector. Sorting by it brings equal vectors together, and shuffles the others.
    Word hash;
    std::uint32_t position;
    std::int64_t cost;
};

}  // namespace

std::optional<Positions> read_positions(const Coset& coset, std::size_t count, Search& search) {
    Positions positions{Matrix(count, coset.dimension()), std::vector<std::uint8_t>(count),
                        std::vector<std::int32_t>(count, 1)};
    for (int first = 0; first < coset.dimension(); first += 64) {
        if (search.over()) return std::nullopt;
        std::size_t next = 0;
        coset.visit(single_patterns(coset, first), [&](const Stretch& stretch) {
            for (std::size_t index = 0; index < stretch.vectors.size() && next < count; ++index, ++next) {
                positions.vectors[next][first / 64] = stretch.vectors[index];
                positions.labels[next] = stretch.labels[index];
                if (!stretch.weights.empty()) positions.weights[next] = stretch.weights[index];
            }
            return next < count;
        });
    }
    return positions;
}

std::uint64_t wide_bytes_a_position(const Coset& coset) noexcept {
    return 3 * sizeof(Word) * words_for(coset.dimension()) + 64;
}

std::optional<WideTally> tally_wide(const Coset& coset, std::size_t positions, Search& search) {
    const std::optional<Positions> read = read_positions(coset, positions, search);
    if (!read) return std::nullopt;
    const Matrix& vectors = read->vectors;

    WideTally tally;
    std::vector<Merged> columns;
    for (std::uint32_t position = 0; position < positions; ++position) {
        tally.floor -= std::min<std::int64_t>(read->cost(position), 0);
        if (is_zero(vectors[position])) continue;
        Word hash = 0;
        for (const Word word : vectors[position]) hash = Random(hash ^ word).next();
        columns.push_back({hash, position, read->cost(position)});
    }
    if (search.over()) return std::nullopt;
    std::sort(columns.begin(), columns.end(), [](const Merged& left, const Merged& right) {
        return std::pair(left.hash, left.position) < std::pair(right.hash, right.position);
    });
    if (search.over()) return std::nullopt;

    const auto same_vector = [&](const Merged& left, const Merged& right) {
        const BitsView vector = vectors[left.position];
        return left.hash == right.hash && std::equal(vector.begin(), vector.end(), vectors[right.position].begin());
    };
    std::size_t kept = 0;
    for (const Merged& column : columns) {
        if (kept > 0 && same_vector(columns[kept - 1], column)) {
            columns[kept - 1].cost += column.cost;
        } else {
            columns[kept++] = column;
        }
    }
    columns.resize(kept);
    std::stable_sort(columns.begin(), columns.end(), [](const Merged& left, const Merged& right) {
        return std::abs(left.cost) > std::abs(right.cost);
    });

    tally.vectors = Matrix(kept, vectors.columns());
    tally.cheap.resize(words_for(kept));
    for (std::size_t index = 0; index < kept; ++index) {
        add(tally.vectors[index], vectors[columns[index].position]);
        tally.costs.push_back(std::abs(columns[index].cost));
        if (columns[index].cost >= 0) continue;
        flip(tally.cheap, index);
        tally.floor += columns[index].cost;
    }
    return tally;
}

}  // namespace fewest::gf2

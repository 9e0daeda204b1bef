#include "gf2/elimination/tables.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <optional>
#include <utility>

#include "gf2/elimination/local_basis.hpp"
#include "gf2/elimination/wide_tally.hpp"

namespace fewest::gf2 {
namespace {

// A pass over a table of 2^27 entries takes a tenth of a second, which is long enough between polls.
constexpr int most_neighbours = 26;
// Planning alone would hold up a poll beyond these.
constexpr std::int64_t most_positions_to_plan = 1 << 16;
constexpr int most_patterns_to_plan = 2048;
// A fifth of a second.
constexpr std::int64_t work_on_basis = 200'000'000;

template <class Sum>
void add_child(const Bucket& child, const std::vector<Sum>& best, const Bucket& parent, std::vector<Sum>& table) {
    // When counting up sets bit i of the parent's index, it flips bits 0 to i, and so these bits of the child's.
    std::vector<std::size_t> flips(parent.patterns.size() + 1);
    for (std::size_t place = 1; place < child.patterns.size(); ++place) {
        for (std::size_t up = std::countr_zero(parent.index_bit(child.patterns[place])); up < flips.size(); ++up) {
            flips[up] |= std::size_t{1} << (place - 1);
        }
    }
    for (std::size_t index = 0, child_index = 0; index < table.size();
         child_index ^= flips[std::countr_zero(++index)]) {
        table[index] += best[child_index];
    }
}

// One step of the Walsh-Hadamard transform.
template <class Sum>
void butterflies(std::vector<Sum>& table, std::size_t half) {
    for (Sum* low = table.data(); low < table.data() + table.size(); low += 2 * half) {
        for (std::size_t index = 0; index < half; ++index) {
            low[index + half] = std::exchange(low[index], low[index] + low[index + half]) - low[index + half];
        }
    }
}

}  // namespace

template <class Sum>
Ending EliminationTables::fill_buckets(const Matrix& vectors, std::span<const std::int64_t> costs, Search& search) {
    // For each bucket that awaits its parent, the best sum for each state of its neighbours.
    std::vector<std::vector<Sum>> best(buckets_.size());
    leads_.resize(buckets_.size());
    wide_leads_.resize(buckets_.size());
    for (std::size_t turn = 0; turn < buckets_.size(); ++turn) {
        const Bucket& bucket = buckets_[turn];
        std::vector<Sum> table(bucket.entries());
        const auto over = [&] { return table.size() >= 1U << 16U && search.over(); };
        for (const std::size_t column : bucket.columns) {
            std::size_t index = 0;
            for_each_one(vectors[column], [&](std::size_t pattern) { index |= bucket.index_bit(pattern); });
            table[index] += static_cast<Sum>(costs[column]);
        }
        for (std::size_t half = 1; half < table.size() && !bucket.columns.empty(); half *= 2) {
            if (over()) return Ending::stopped;
            butterflies(table, half);
        }
        for (const std::size_t child : bucket.children) {
            if (over()) return Ending::stopped;
            add_child(buckets_[child], std::exchange(best[child], {}), bucket, table);
        }
        best[turn].resize(table.size() / 2);
        const auto keep = [&]<class Lead>(std::vector<Lead>& leads) {
            leads.resize(table.size() / 2);
            for (std::size_t index = 0; index < table.size() / 2; ++index) {
                best[turn][index] = std::max(table[2 * index], table[2 * index + 1]);
                const Sum lead = (table[2 * index + 1] - table[2 * index]) / 2;
                leads[index] = static_cast<Lead>(std::clamp<Sum>(lead, -most_loss_, most_loss_));
            }
        };
        is_narrow() ? keep(leads_[turn]) : keep(wide_leads_[turn]);
        if (search.over()) return Ending::stopped;
    }
    return Ending::finished;
}

Ending EliminationTables::fill(const Coset& coset, std::uint64_t most_entries, Search& search) {
    if (coset.length() > most_positions_to_plan || coset.dimension() > most_patterns_to_plan)
        return Ending::out_of_reach;
    const std::uint64_t tally_bytes = 2 * coset.length() * wide_bytes_a_position(coset);
    if (tally_bytes > search.watch().memory_limit()) return Ending::out_of_memory;
    std::optional<WideTally> tally = tally_wide(coset, static_cast<std::size_t>(coset.length()), search);
    if (!tally) return Ending::stopped;
    LocalBasis basis = local_basis(tally->vectors, work_on_basis, search);
    const Matrix vectors = basis.columns.transposed();
    std::optional<std::vector<Bucket>> buckets = plan_buckets(vectors, most_neighbours);
    if (!buckets) return Ending::out_of_reach;
    buckets_ = std::move(*buckets);
    choices_ = std::move(basis.choices);

    std::uint64_t entries = 0;
    std::uint64_t largest = 0;
    for (const Bucket& bucket : buckets_) {
        entries += bucket.entries();
        largest = std::max<std::uint64_t>(largest, bucket.entries());
    }
    if (entries > most_entries) return Ending::out_of_reach;
    // Two sums differ by twice the total cost at most.
    std::vector<std::int64_t>& costs = tally->costs;
    const bool narrow =
        std::accumulate(costs.begin(), costs.end(), std::int64_t{0}) <= std::numeric_limits<std::int32_t>::max() / 2;
    const std::uint64_t bytes =
        tally_bytes + (narrow ? 4 : 8) * (largest + entries / 2) + (is_narrow() ? 1 : 4) * entries / 2;
    if (bytes > search.watch().memory_limit()) return Ending::out_of_memory;
    for_each_one(tally->cheap, [&](std::size_t column) { costs[column] = -costs[column]; });
    return narrow ? fill_buckets<std::int32_t>(vectors, costs, search)
                  : fill_buckets<std::int64_t>(vectors, costs, search);
}

std::size_t EliminationTables::index_of(std::size_t turn, BitsView states) const noexcept {
    const std::vector<std::size_t>& patterns = buckets_[turn].patterns;
    std::size_t index = 0;
    for (std::size_t place = 1; place < patterns.size(); ++place) {
        index |= static_cast<std::size_t>(bit(states, patterns[place])) << place;
    }
    return index;
}

Bits EliminationTables::choice_of(BitsView states) const {
    Bits choice(choices_.stride());
    choices_.add_rows(states, choice);
    return choice;
}

}  // namespace fewest::gf2

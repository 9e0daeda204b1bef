#include "gf2/tally.hpp"

#include <algorithm>
#include <utility>

namespace fewest::gf2 {
namespace {

// Open addressing, since this takes one addition for each tile of a board. Vector 0 marks a free slot.
class ColumnTable {
public:
    void add(Word vector, std::int64_t cost) {
        Column& slot = slot_of(vector);
        slot.cost += cost;
        if (slot.vector == vector) return;
        slot.vector = vector;
        if (++size_ > slots_.size() / 2) grow();
    }

    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> columns;
        columns.reserve(size_);
        for (const Column& slot : slots_) {
            if (slot.vector != 0) columns.push_back(slot);
        }
        return columns;
    }

private:
    Column& slot_of(Word vector) {
        auto index = static_cast<std::size_t>(((vector ^ vector >> 29U) * 0x9E3779B97F4A7C15U) >> (64 - index_bits_));
        while (slots_[index].vector != vector && slots_[index].vector != 0) index = (index + 1) & (slots_.size() - 1);
        return slots_[index];
    }

    void grow() {
        const auto old = std::exchange(slots_, std::vector<Column>(std::size_t{1} << ++index_bits_));
        for (const Column& column : old) {
            if (column.vector != 0) slot_of(column.vector) = column;
        }
    }

    unsigned index_bits_ = 8;
    std::vector<Column> slots_ = std::vector<Column>(std::size_t{1} << index_bits_);
    std::size_t size_ = 0;
};

// A column's slots at their emptiest, and the copies that the methods make of it, with room for their own tables.
constexpr std::uint64_t bytes_a_column = 160;
// More would take so long to go through that limits could not be honoured in time.
constexpr std::uint64_t most_columns = std::uint64_t{1} << 24U;

}  // namespace

std::int64_t Tally::floor() const noexcept {
    std::int64_t weight = base;
    for (const Column& column : columns) weight += std::min<std::int64_t>(column.cost, 0);
    return weight;
}

std::int64_t Tally::ceiling() const noexcept {
    std::int64_t weight = base;
    for (const Column& column : columns) weight += std::max<std::int64_t>(column.cost, 0);
    return weight;
}

Ending tally_classes(const Coset& coset, std::vector<Bits> choices, BitsView start, Search& search,
                     ClassTallies& tallies) {
    const int dimension = static_cast<int>(choices.size());
    const Word start_bit = start.empty() ? 0 : Word{1} << choices.size();
    if (!start.empty()) choices.emplace_back(start.begin(), start.end());

    std::array<std::int64_t, class_count> bases{};
    std::array<ColumnTable, class_count> tables;
    std::size_t since_poll = 0;
    Ending ending = Ending::finished;
    coset.visit(choices, [&](const Stretch& stretch) {
        for (std::size_t position = 0; position < stretch.vectors.size(); ++position) {
            const unsigned label = stretch.labels[position];
            const Word vector = stretch.vectors[position] & ~start_bit;
            const std::int64_t one = (label & 1U) ^ (vector != stretch.vectors[position] ? 1U : 0U);
            const std::int64_t weight = stretch.weights.empty() ? 1 : stretch.weights[position];
            bases[label / 2] += one * weight;
            if (vector != 0) tables[label / 2].add(vector, (1 - 2 * one) * weight);
        }
        std::uint64_t columns = 0;
        for (const ColumnTable& table : tables) columns += table.size();
        since_poll += stretch.vectors.size();
        if (since_poll >= 1U << 16U) {
            since_poll = 0;
            if (search.over()) ending = Ending::stopped;
        }
        if (columns * bytes_a_column > search.watch().memory_limit()) ending = Ending::out_of_memory;
        if (columns > most_columns) ending = Ending::out_of_reach;
        return ending == Ending::finished;
    });
    if (ending != Ending::finished) return ending;
    for (int index = 0; index < class_count; ++index) {
        tallies[index] = {dimension, bases[index], tables[index].columns()};
    }
    return Ending::finished;
}

Tally joined(const ClassTallies& classes) {
    Tally whole{.dimension = classes[0].dimension};
    for (const Tally& tally : classes) {
        whole.base += tally.base;
        whole.columns.insert(whole.columns.end(), tally.columns.begin(), tally.columns.end());
    }
    return whole;
}

void write_tally(const Tally& tally, tasks::Packer& packer) {
    packer.number(tally.dimension).number(tally.base).number(tally.columns.size());
    for (const Column& column : tally.columns) packer.number(column.vector).number(column.cost);
}

Tally read_tally(tasks::Unpacker& unpacker) {
    Tally tally{unpacker.number<int>(), unpacker.number<std::int64_t>(), std::vector<Column>(unpacker.length())};
    tasks::Unpacker::require(tally.dimension >= 0 && tally.dimension < 64);
    for (Column& column : tally.columns) column = {unpacker.number(), unpacker.number<std::int64_t>()};
    return tally;
}

std::uint64_t fingerprint(const Tally& tally) {
    tasks::Packer packer;
    write_tally(tally, packer);
    return tasks::fingerprint(packer.take());
}

}  // namespace fewest::gf2

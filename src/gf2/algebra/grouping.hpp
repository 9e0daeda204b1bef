// Groups the vectors of a basis that share an entry, by union-find.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace fewest::gf2 {

/// The vectors of a basis, and their entries, sorted into parts that share no entry.
struct Grouping {
    struct Part {
        std::size_t vectors = 0;
        /// In rising order.
        std::vector<std::uint32_t> entries{};
    };
    std::vector<Part> parts;
    /// For each vector, its part and its number there; for each entry that some vector holds, its number in its part.
    std::vector<std::size_t> part_of;
    std::vector<std::size_t> row_of;
    std::vector<std::size_t> column_of;
};

/// `visit_basis(visit)` must call visit(vector, entry) for each entry of each vector that is not 0.
template <class VisitBasis>
Grouping group_vectors(std::size_t vectors, std::size_t entries, VisitBasis visit_basis) {
    constexpr auto nowhere = ~std::size_t{0};
    std::vector<std::size_t> parents(vectors);
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&](std::size_t member) {
        while (parents[member] != member) member = parents[member] = parents[parents[member]];
        return member;
    };
    std::vector<std::size_t> some_vector(entries, nowhere);
    visit_basis([&](std::size_t vector, std::size_t entry) {
        if (some_vector[entry] != nowhere) parents[root(vector)] = root(some_vector[entry]);
        some_vector[entry] = vector;
    });

    Grouping grouping;
    std::vector<std::size_t> part_of_root(vectors, nowhere);
    for (std::size_t vector = 0; vector < vectors; ++vector) {
        std::size_t& part = part_of_root[root(vector)];
        if (part == nowhere) {
            part = grouping.parts.size();
            grouping.parts.emplace_back();
        }
        grouping.part_of.push_back(part);
        grouping.row_of.push_back(grouping.parts[part].vectors++);
    }
    grouping.column_of.resize(entries);
    for (std::uint32_t entry = 0; entry < entries; ++entry) {
        if (some_vector[entry] == nowhere) continue;
        std::vector<std::uint32_t>& own = grouping.parts[grouping.part_of[some_vector[entry]]].entries;
        grouping.column_of[entry] = own.size();
        own.push_back(entry);
    }
    return grouping;
}

}  // namespace fewest::gf2

#include "gf2/algebra/kernel_parts.hpp"

#include <utility>

#include "gf2/algebra/grouping.hpp"
#include "gf2/algebra/popcount.hpp"

namespace fewest::gf2 {
namespace {

// Calls visit(vector, unknown) for each 1 of each vector of the basis. The basis may be too large to keep whole.
template <class Visit>
void visit_kernel(const SparseSystem& system, std::size_t first_unknown, Allowance& allowance, Visit visit) {
    for (std::size_t group = 0; group < words_for(system.nullity()); ++group) {
        const std::vector<Word> values = system.kernel_group(group);
        allowance.spend(system.work_a_group() + 8 * count_ones(values));
        for (std::size_t unknown = first_unknown; unknown < values.size(); ++unknown) {
            for_each_one({&values[unknown], 1}, [&](std::size_t lane) { visit(64 * group + lane, unknown); });
        }
    }
}

}  // namespace

std::vector<KernelPart> kernel_parts(const SparseSystem& system, std::size_t first_unknown, Allowance allowance) {
    Grouping grouping = group_vectors(system.nullity(), system.unknowns(), [&](const auto& visit) {
        visit_kernel(system, first_unknown, allowance, visit);
    });
    std::vector<KernelPart> parts;
    for (Grouping::Part& part : grouping.parts) {
        allowance.hold(static_cast<double>(part.vectors) * static_cast<double>(part.entries.size()) / 8);
        Matrix patterns(part.vectors, part.entries.size());
        parts.push_back({std::move(part.entries), std::move(patterns)});
    }
    visit_kernel(system, first_unknown, allowance, [&](std::size_t vector, std::size_t unknown) {
        flip(parts[grouping.part_of[vector]].patterns[grouping.row_of[vector]], grouping.column_of[unknown]);
    });
    for (std::size_t vector = 0; vector < system.nullity(); ++vector) {
        parts[grouping.part_of[vector]].own_unknowns.push_back(system.own_unknown(vector));
    }
    return parts;
}

}  // namespace fewest::gf2

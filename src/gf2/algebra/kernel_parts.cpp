#include "gf2/algebra/kernel_parts.hpp"

#include <utility>

#include "gf2/algebra/grouping.hpp"

namespace fewest::gf2 {
namespace {

// Calls visit(vector, unknown) for each 1 of each vector of the basis. The basis may be too large to keep whole.
template <class Visit>
void visit_kernel(const SparseSystem& system, std::size_t first_unknown, Visit visit) {
    for (std::size_t group = 0; group < words_for(system.nullity()); ++group) {
        const std::vector<Word> values = system.kernel_group(group);
        for (std::size_t unknown = first_unknown; unknown < values.size(); ++unknown) {
            for_each_one({&values[unknown], 1}, [&](std::size_t lane) { visit(64 * group + lane, unknown); });
        }
    }
}

}  // namespace

std::vector<KernelPart> kernel_parts(const SparseSystem& system, std::size_t first_unknown) {
    Grouping grouping = group_vectors(system.nullity(), system.unknowns(),
                                      [&](const auto& visit) { visit_kernel(system, first_unknown, visit); });
    std::vector<KernelPart> parts;
    for (Grouping::Part& part : grouping.parts) {
        Matrix patterns(part.vectors, part.entries.size());
        parts.push_back({std::move(part.entries), std::move(patterns)});
    }
    visit_kernel(system, first_unknown, [&](std::size_t vector, std::size_t unknown) {
        flip(parts[grouping.part_of[vector]].patterns[grouping.row_of[vector]], grouping.column_of[unknown]);
    });
    return parts;
}

}  // namespace fewest::gf2

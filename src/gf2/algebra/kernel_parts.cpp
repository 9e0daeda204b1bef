#include "gf2/algebra/kernel_parts.hpp"

#include <numeric>

namespace fewest::gf2 {
namespace {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

    std::size_t root(std::size_t member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void join(std::size_t left, std::size_t right) { parents_[root(left)] = root(right); }

private:
    std::vector<std::size_t> parents_;
};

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
    constexpr auto nowhere = ~std::size_t{0};
    DisjointSets sets(system.nullity());
    std::vector<std::size_t> some_vector(system.size(), nowhere);
    visit_kernel(system, first_unknown, [&](std::size_t vector, std::size_t unknown) {
        if (some_vector[unknown] != nowhere) sets.join(vector, some_vector[unknown]);
        some_vector[unknown] = vector;
    });

    std::vector<std::size_t> part_of_root(system.nullity(), nowhere);
    std::vector<std::size_t> row_of(system.nullity());
    std::vector<std::size_t> heights;
    for (std::size_t vector = 0; vector < system.nullity(); ++vector) {
        std::size_t& part = part_of_root[sets.root(vector)];
        if (part == nowhere) {
            part = heights.size();
            heights.push_back(0);
        }
        row_of[vector] = heights[part]++;
    }

    std::vector<KernelPart> parts(heights.size());
    const auto part_of = [&](std::size_t vector) -> KernelPart& { return parts[part_of_root[sets.root(vector)]]; };
    std::vector<std::size_t> column_of(system.size());
    for (std::uint32_t unknown = 0; unknown < system.size(); ++unknown) {
        if (some_vector[unknown] == nowhere) continue;
        column_of[unknown] = part_of(some_vector[unknown]).unknowns.size();
        part_of(some_vector[unknown]).unknowns.push_back(unknown);
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        parts[part].patterns = Matrix(heights[part], parts[part].unknowns.size());
    }
    visit_kernel(system, first_unknown, [&](std::size_t vector, std::size_t unknown) {
        flip(part_of(vector).patterns[row_of[vector]], column_of[unknown]);
    });
    return parts;
}

}  // namespace fewest::gf2

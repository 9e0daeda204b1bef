#include "gf2/symmetry/symmetries.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "gf2/elimination/wide_tally.hpp"

namespace fewest::gf2 {
namespace {

// With more, trying one motion would hold up a poll.
constexpr std::int64_t most_moved_positions = 1 << 18;

// A position's bit is an affine function of the choice. One map must take each function to that of its image, and 1
// to 1.
std::optional<Symmetry> symmetry_of(const Positions& positions, const Motion& motion, bool by_class) {
    const std::size_t dimension = positions.vectors.columns();
    const std::size_t half = words_for(dimension + 1);
    Matrix system(motion.size() + 1, 128 * half);
    std::array sources{0, 1, 2, 3};
    for (std::size_t position = 0; position < motion.size(); ++position) {
        sources[positions.labels[position] / 2] = positions.labels[motion[position]] / 2;
    }
    for (std::size_t position = 0; position < motion.size(); ++position) {
        const std::size_t image = motion[position];
        if (positions.weights[position] != positions.weights[image]) return std::nullopt;
        if (by_class && sources[positions.labels[position] / 2] != positions.labels[image] / 2) return std::nullopt;
        for (const auto& [own, start] : {std::pair{position, std::size_t{0}}, {image, half}}) {
            add(system[position].subspan(start), positions.vectors[own]);
            if ((positions.labels[own] & 1U) != 0) flip(system[position].subspan(start), dimension);
        }
    }
    for (const std::size_t start : {std::size_t{0}, half}) flip(system[motion.size()].subspan(start), dimension);
    ensure(reduce(system, dimension + 1).size() == dimension + 1, "patterns that are not independent");
    for (std::size_t row = dimension + 1; row < system.rows(); ++row) {
        if (!is_zero(system[row])) return std::nullopt;
    }
    Symmetry symmetry{Matrix(dimension, dimension + 1), sources};
    for (std::size_t row = 0; row < dimension; ++row) add(symmetry.rows[row], system[row].subspan(half));
    return symmetry;
}

}  // namespace

Bits image_of(BitsView choice, const Symmetry& symmetry) {
    Bits image(choice.size());
    const Matrix& rows = symmetry.rows;
    for (std::size_t row = 0; row < rows.rows(); ++row) {
        if (dot(choice, rows[row]) != bit(rows[row], rows.rows())) flip(image, row);
    }
    return image;
}

Symmetries find_symmetries(const Coset& coset, bool by_class, Search& search) {
    if (!coset.motions || search.collects() ||
        coset.dimension() < (by_class ? fewest_to_fold_pairs() : fewest_to_fold()) ||
        coset.length() > most_moved_positions ||
        2 * coset.length() * wide_bytes_a_position(coset) > search.watch().memory_limit()) {
        return {};
    }
    const std::optional<Positions> positions = read_positions(coset, static_cast<std::size_t>(coset.length()), search);
    const auto those_that_hold = [&](const std::vector<Motion>& motions) {
        std::vector<Symmetry> symmetries;
        for (const Motion& motion : motions) {
            if (!positions || search.over()) break;
            if (auto symmetry = symmetry_of(*positions, motion, by_class)) symmetries.push_back(std::move(*symmetry));
        }
        return symmetries;
    };
    const Motions motions = coset.motions();
    Symmetries symmetries{.turns = those_that_hold(motions.turns)};
    if (!by_class) symmetries.shifts = those_that_hold(motions.shifts);
    return search.over() ? Symmetries{} : symmetries;
}

}  // namespace fewest::gf2

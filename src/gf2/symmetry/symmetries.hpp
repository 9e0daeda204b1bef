// Which of the motions that a coset suggests take each of its words to another, of the same weight.
#pragma once

#include <array>
#include <vector>

#include "core/tunable.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// From these dimensions on, the transform and the pair search take longer than seeking symmetries does.
inline Tunable<int> fewest_to_fold{29};
inline Tunable<int> fewest_to_fold_pairs{53};

struct Symmetry {
    /// Row i marks the bits of a choice that add up to bit i of its image. A last column adds 1.
    Matrix rows;
    /// For the pair search: an image has in class i what the word had in class sources[i].
    std::array<int, class_count> sources;
};

struct Symmetries {
    std::vector<Symmetry> shifts{};
    /// With the identity, they are a group.
    std::vector<Symmetry> turns{};

    [[nodiscard]] bool empty() const noexcept { return shifts.empty() && turns.empty(); }
};

[[nodiscard]] Bits image_of(BitsView choice, const Symmetry& symmetry);

/// With `by_class`, for the pair search: only turns that take whole classes to classes.
/// A census must meet every word, so it gets none.
[[nodiscard]] Symmetries find_symmetries(const Coset& coset, bool by_class, Search& search);

}  // namespace fewest::gf2

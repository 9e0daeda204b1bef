// Which of the motions that a coset suggests take each of its words to another, of the same weight.
#pragma once

#include <vector>

#include "core/tunable.hpp"
#include "gf2/algebra/matrix.hpp"
#include "gf2/coset.hpp"
#include "gf2/search.hpp"

namespace fewest::gf2 {

/// Symmetries are sought only for a transform of at least 2^this tasks.
inline Tunable<int> fewest_bits_to_fold{6};

/// Row i marks the bits of a choice that add up to bit i of its image. A last column adds 1.
using Symmetry = Matrix;

struct Symmetries {
    std::vector<Symmetry> shifts{};
    /// With the identity, they are a group.
    std::vector<Symmetry> turns{};

    [[nodiscard]] bool empty() const noexcept { return shifts.empty() && turns.empty(); }
};

[[nodiscard]] Bits image_of(BitsView choice, const Symmetry& symmetry);

/// For a method whose transforms have `bits` dimensions. With `by_class`, only turns that keep each position's class.
/// A census must meet every word, so it gets none.
[[nodiscard]] Symmetries find_symmetries(const Coset& coset, int bits, bool by_class, Search& search);

}  // namespace fewest::gf2

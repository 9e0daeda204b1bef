// Coordinates for the pair search: a key for each class, such that the keys of any two classes all but fix the word.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "gf2/algebra/matrix.hpp"
#include "gf2/pairs/sieve.hpp"
#include "gf2/symmetry/folding.hpp"
#include "gf2/symmetry/symmetries.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

/// A choice with keys p and q in two classes is the sum of the rows of to_choice[0] that p marks, those of to_choice[1]
/// that q marks, and one of `unseen`.
struct ClassPair {
    /// The two classes, and then the other two.
    std::array<int, class_count> classes{};
    std::array<Matrix, 2> to_choice{};
    /// to_other_key[own][other] gives what a key adds to the key of one of the other two classes.
    std::array<std::array<AffineMap, 2>, 2> to_other_key{};
    /// The choices that change neither class, 0 among them, and their keys in the other two.
    std::vector<Bits> unseen{};
    std::vector<std::array<Key, 2>> other_keys_of_unseen{};
};

struct Pairing {
    int dimension = 0;
    /// Each in the coordinates of its key.
    ClassTallies tallies{};
    /// Bit i of a choice's key in a class is its product with vector i of the class's basis.
    std::array<std::vector<Bits>, class_count> bases{};
    /// All six.
    std::vector<ClassPair> pairs{};
    /// What each symmetry that keeps a class, but the identity, does to its keys, and the keys that a listing may skip.
    std::array<std::vector<AffineMap>, class_count> images{};
    std::array<Folding, class_count> foldings{};
    /// The first class of which each is an image, and the map from that one's keys. Only these leaders are listed.
    std::array<int, class_count> leaders{0, 1, 2, 3};
    std::array<AffineMap, class_count> from_leader{};

    [[nodiscard]] bool leads(int index) const noexcept { return leaders[index] == index; }
    [[nodiscard]] bool has_symmetries() const noexcept;
    [[nodiscard]] Key key_of(BitsView choice, int index) const noexcept;
};

/// It is out of reach unless no class has a rank above `most_rank`, and the spans of any two are nearly complementary.
[[nodiscard]] Ending pair_up(const Coset& coset, int most_rank, Search& search, Pairing& pairing);

/// Gives the classes the keys that suit these symmetries. It is void if the search is over.
void fold_classes(Pairing& pairing, const std::vector<Symmetry>& turns, Search& search);

/// Without its symmetries.
void write_pairing(const Pairing& pairing, tasks::Packer& packer);
[[nodiscard]] Pairing read_pairing(tasks::Unpacker& unpacker);

}  // namespace fewest::gf2

// Coordinates for the pair search: a key for each class, such that the keys of any two classes all but fix the word.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "gf2/pairs/sieve.hpp"
#include "gf2/tally.hpp"

namespace fewest::gf2 {

/// A linear map from keys to words, by a table for each four bits.
class LinearMap {
public:
    LinearMap() = default;
    /// From the images of the unit vectors.
    explicit LinearMap(std::span<const Word, 32> images);

    Word operator()(Key key) const noexcept {
        Word image = 0;
        for (const auto& table : tables_) {
            image ^= table[key % 16];
            key /= 16;
        }
        return image;
    }

private:
    std::array<std::array<Word, 16>, 8> tables_{};
};

/// Every choice with keys p and q in two classes is to_choice[0](p) + to_choice[1](q) plus one of `unseen`.
struct ClassPair {
    /// The two classes, and then the other two.
    std::array<int, class_count> classes{};
    std::array<LinearMap, 2> to_choice{};
    /// The keys of those choices in the other two classes, the first in the low half.
    std::array<LinearMap, 2> to_other_keys{};
    /// The choices that change neither class, 0 among them, and their keys in the other two.
    std::vector<Word> unseen{0};
    std::vector<Word> other_keys_of_unseen{};
};

struct Pairing {
    /// Each in the coordinates of its key.
    ClassTallies tallies;
    /// Bit i of a choice's key in a class is its product with vector i of the class's basis.
    std::array<std::vector<Word>, class_count> bases{};
    /// All six.
    std::vector<ClassPair> pairs{};

    [[nodiscard]] Key key_of(Word choice, int index) const noexcept;
};

/// Gives nothing unless each class has a rank of at most 32, and the spans of any two are nearly complementary.
[[nodiscard]] std::optional<Pairing> pair_up(const ClassTallies& classes);

}  // namespace fewest::gf2

// A map between vectors of up to 64 bits that is linear but for a constant, by a table for each four bits.
#pragma once

#include <array>
#include <vector>

#include "gf2/algebra/bits.hpp"

namespace fewest::gf2 {

class AffineMap {
public:
    AffineMap() = default;
    /// Agrees with `function` at 0 and at each unit vector, which it asks for in that order.
    template <class Function>
    AffineMap(int dimension, Function function)
        : dimension_(dimension), origin_(function(Word{0})), tables_((dimension + 3) / 4) {
        for (int unit = 0; unit < dimension; ++unit) {
            const Word image = function(Word{1} << unit) ^ origin_;
            for (unsigned value = 0; value < 16; ++value) tables_[unit / 4][value] ^= (value >> unit % 4 & 1U) * image;
        }
    }

    Word operator()(Word vector) const noexcept {
        Word image = origin_;
        for (const auto& table : tables_) {
            image ^= table[vector % 16];
            vector /= 16;
        }
        return image;
    }

    /// The vector whose product with x is that of `vector` with the image of x, but for a constant.
    [[nodiscard]] Word pulled_back(Word vector) const noexcept {
        Word pulled = 0;
        for (int unit = 0; unit < dimension_; ++unit) {
            pulled |= Word{parity(vector & tables_[unit / 4][1U << unit % 4])} << unit;
        }
        return pulled;
    }

private:
    int dimension_ = 0;
    Word origin_ = 0;
    std::vector<std::array<Word, 16>> tables_;
};

}  // namespace fewest::gf2

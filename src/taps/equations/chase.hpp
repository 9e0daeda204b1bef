// Chasing under `plus`: once a row's taps are fixed, only the taps of the next row can still change its tiles.
#pragma once

#include <algorithm>
#include <utility>

#include "gf2/algebra/bits.hpp"

namespace fewest::taps {

/// A row of bits with a word of 0 at each end, so that shifts need no special cases.
class PaddedRow {
public:
    explicit PaddedRow(int columns) : words_(gf2::words_for(columns) + 2), last_mask_(gf2::last_word_mask(columns)) {}

    [[nodiscard]] std::span<gf2::Word> bits() noexcept { return {words_.data() + 1, words_.size() - 2}; }
    [[nodiscard]] gf2::BitsView bits() const noexcept { return {words_.data() + 1, words_.size() - 2}; }

    /// Adds another row, moved one tile to the left and one to the right.
    void add_neighbours_of(const PaddedRow& row) noexcept {
        const gf2::Word* from = row.words_.data();
        gf2::Word* to = words_.data();
        const std::size_t end = words_.size() - 1;
        for (std::size_t index = 1; index < end; ++index) {
            to[index] ^= from[index] << 1U ^ from[index - 1] >> 63U ^ from[index] >> 1U ^ from[index + 1] << 63U;
        }
        to[end - 1] &= last_mask_;
    }

    /// Replaces the row with the sum of its two moved copies.
    void spread(PaddedRow& scratch) noexcept {
        std::fill(scratch.words_.begin(), scratch.words_.end(), 0);
        scratch.add_neighbours_of(*this);
        words_.swap(scratch.words_);
    }

private:
    gf2::Bits words_;
    gf2::Word last_mask_;
};

class Chase {
public:
    /// An empty first row means no taps.
    Chase(int columns, gf2::BitsView first_row) : above_(columns), row_(columns) { gf2::add(row_.bits(), first_row); }

    /// The taps of the present row. Past the last row, it is the residue: the tiles that are left wrong.
    [[nodiscard]] gf2::BitsView row() const noexcept { return row_.bits(); }
    [[nodiscard]] gf2::BitsView row_above() const noexcept { return above_.bits(); }

    /// Moves down a row, given the tiles of the present one that must change.
    void step(gf2::BitsView change = {}) noexcept {
        gf2::add(above_.bits(), change);
        gf2::add(above_.bits(), row_.bits());
        above_.add_neighbours_of(row_);
        std::swap(above_, row_);
    }

private:
    PaddedRow above_;
    PaddedRow row_;
};

}  // namespace fewest::taps

// The sections of the taps benchmark. Each prints its figures and returns whether it met its targets.
#pragma once

#include <fewest/taps.hpp>

#include "core/random.hpp"

namespace bench {

/// The command on huge boards: beside md5sum, and as the area grows.
bool huge_boards();
/// Proofs, beside plain enumeration.
bool proofs();
/// The largest nullities that the pair search reaches.
bool records();
/// Other rules, and the generator.
bool other_rules();
/// Nanoseconds for an entry of the transform and for a candidate of the pair search.
bool inner_loops();
/// The minima of the all-black squares of sides 79 to 100.
bool black_squares();
/// The minimum of the all-black 79x79 square again, by a program that shares no code with the library.
bool second_proof();

/// Taps each tile with a chance of one half.
inline fewest::taps::Board scrambled(fewest::taps::Board board) {
    fewest::Random random(1);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (random.below(2) == 1) board.tap(row, column);
        }
    }
    return board;
}

}  // namespace bench

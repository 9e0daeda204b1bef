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
/// More colours, weights, and counting the best solutions.
bool levels();
/// The 630 shapes with a named pattern, 2 to 6 colours and a side from 3 to 16.
bool small_shapes();
/// The b-file of the all-black squares again: those up to nullity 64, and the others.
bool black_squares();
bool hard_black_squares();
/// The hardest of each again, with other offsets, so that every word is met in another step.
bool other_offsets();
bool hard_other_offsets();
/// Scrambled boards past nullity 64.
bool frontier();
/// A proof in slices of 0.1 s, and what checkpoints cost a long one.
bool slices();
bool checkpoint_cost();
/// The minimum of the all-black 79x79 square again, by a program that shares no code with the library.
bool second_proof();

struct Timed {
    fewest::Result result;
    double seconds;
};

/// On all cores.
Timed timed_solve(const fewest::taps::Board& board, fewest::Options options = {});
/// Prints a line, and returns whether the board was proven within `target` seconds.
bool prove(const char* kind, const fewest::taps::Board& board, double target, bool beside_enumeration = false);

inline fewest::taps::Board all_black(int side) {
    fewest::taps::Board board(side, side);
    for (int tile = 0; tile < side * side; ++tile) board.set(tile / side, tile % side, fewest::taps::Tile::black);
    return board;
}

/// Taps each tile a random number of times.
inline fewest::taps::Board scrambled(fewest::taps::Board board) {
    fewest::Random random(1);
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            for (int times = random.below(board.rules().colours); times > 0; --times) board.tap(row, column);
        }
    }
    return board;
}

}  // namespace bench

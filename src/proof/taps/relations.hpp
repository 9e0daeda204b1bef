// The few parity relations among moves that a checker cannot find by propagation.
//
// A tile with one undecided move decides it, and the checker can follow that. Where no tile does, a move becomes a
// seed. The tiles that decided nothing relate the seeds. After elimination, each relation gives one seed in terms of
// the free ones, whose number is the nullity.
#pragma once

#include <vector>

#include "gf2/algebra/bits.hpp"
#include "proof/taps/model.hpp"

namespace fewest::proof {

class Relations {
public:
    Relations(const TapsModel& model, Budget& budget);

    [[nodiscard]] const std::vector<int>& free_moves() const noexcept { return free_moves_; }
    /// The end of the chase. There must be some move.
    [[nodiscard]] int last_move() const { return steps_.empty() ? seeds_.back() : steps_.back().move; }
    [[nodiscard]] int size() const noexcept { return static_cast<int>(rows_.size()); }
    /// Tiles whose equations sum to a relation: modulo 2, only one seed and some free moves are left.
    [[nodiscard]] std::vector<int> tiles_of(int relation, Budget& budget) const;

private:
    struct Step {
        int move;
        int tile;
    };

    void chase(Budget& budget);
    void eliminate(Budget& budget);

    const TapsModel* model_;
    std::vector<int> seeds_;
    std::vector<Step> steps_;
    std::vector<int> spare_tiles_;
    /// For each relation, a bit a seed, and from the next whole word a bit a spare tile.
    std::vector<gf2::Bits> rows_;
    std::vector<int> free_moves_;
};

}  // namespace fewest::proof

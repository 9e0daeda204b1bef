// The boards that have been generated, as hashes: a few bytes each, however large they are.
// Equal boards have equal hashes, so a collision could only turn a new board away.
#pragma once

#include <cstdint>
#include <unordered_set>

#include <fewest/taps.hpp>

namespace fewest::taps {

class BoardSet {
public:
    explicit BoardSet(const GenerateOptions& options);

    /// False for a board that is in the set; under `up_to_symmetry` for its images too, and for a range of pars for a
    /// board that is one move from it.
    [[nodiscard]] bool admits(const Board& board) const;
    void add(const Board& board);

    [[nodiscard]] std::uint64_t bytes() const noexcept { return 40 * std::uint64_t{hashes_.size()}; }

private:
    bool up_to_symmetry_;
    bool apart_;
    std::unordered_set<std::uint64_t> hashes_;
};

}  // namespace fewest::taps

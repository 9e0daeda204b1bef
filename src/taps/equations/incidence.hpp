// Any rules as a sparse system: an unknown for each possible move, and an equation for each tile that has a goal.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <fewest/taps_board.hpp>

#include "gf2/algebra/chase_plan.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {

struct Numbering {
    /// So many unknowns and equations come first that belong to no move or tile. If there are any, each tile's equation
    /// gives the negative of its turns.
    std::size_t helpers = 0;
    /// Tiles run along the shorter side, which keeps the chase's free unknowns few.
    std::vector<Position> moves{};
    std::vector<Position> tiles{};
};

[[nodiscard]] Numbering number_tiles(const Board& board);
[[nodiscard]] gf2::Incidence incidence_of(const Board& board, const Numbering& numbering);

/// All that the system depends on.
class Wiring {
public:
    explicit Wiring(const Board& board);
    [[nodiscard]] bool serves(const Board& board) const;
    [[nodiscard]] std::size_t bytes() const noexcept;

private:
    int rows_;
    int columns_;
    Rules rules_;
    Grid holes_;
    Grid locked_;
    Grid exempt_;
};

/// Makes a board's system. Each thread keeps its last one, unless that is large, for runs of boards of one kind.
template <class System>
std::shared_ptr<const System> system_for(const Board& board) {
    constexpr std::size_t most_bytes_kept = std::size_t{32} << 20U;
    thread_local std::unique_ptr<Wiring> wiring;
    thread_local std::shared_ptr<const System> last;
    if (last && wiring->serves(board)) return last;
    last = nullptr;
    auto system = std::make_shared<const System>(board);
    wiring = std::make_unique<Wiring>(board);
    if (system->bytes() + wiring->bytes() <= most_bytes_kept) {
        last = system;
    } else {
        wiring = nullptr;
    }
    return system;
}

}  // namespace fewest::taps

// Any rules as a sparse system: an unknown for each possible move, and an equation for each tile that has a goal.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <fewest/taps_board.hpp>

#include "gf2/algebra/chase_plan.hpp"
#include "modular/coset.hpp"
#include "taps/replay.hpp"

namespace fewest::taps {

/// With fewer solutions than 2 to this power, going through them takes less time than looking for a structure.
inline Tunable<int> fewest_for_structure{18};

struct Numbering {
    /// So many unknowns and equations come first that belong to no move or tile. If there are any, each tile's equation
    /// gives the negative of its turns.
    std::size_t helpers = 0;
    /// Tiles run along the shorter side, which keeps the chase's free unknowns few.
    std::vector<Position> moves{};
    std::vector<Position> tiles{};
};

[[nodiscard]] Numbering number_tiles(const Board& board);
[[nodiscard]] gf2::Incidence incidence_of(const Board& board, const Numbering& numbering, gf2::Allowance allowance);

/// The checks of some unknowns, unless they are too many, and with two colours their sweep. If there are `patterns`
/// on those unknowns, also their split.
[[nodiscard]] modular::Structure structure_of(const gf2::Incidence& incidence, const Numbering& numbering,
                                              std::span<const std::uint32_t> unknowns, int colours,
                                              const std::vector<modular::Digits>& patterns,
                                              const gf2::Allowance& allowance);

/// All that the system depends on.
class Wiring {
public:
    explicit Wiring(const Board& board);
    [[nodiscard]] bool serves(const Board& board) const;
    [[nodiscard]] std::size_t bytes() const;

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
std::shared_ptr<const System> system_for(const Board& board, const gf2::Allowance& allowance = {}) {
    constexpr std::size_t most_bytes_kept = std::size_t{32} << 20U;
    thread_local std::unique_ptr<Wiring> wiring;
    thread_local std::shared_ptr<const System> last;
    if (last && wiring->serves(board)) return last;
    last = nullptr;
    auto system = std::make_shared<const System>(board, allowance);
    wiring = std::make_unique<Wiring>(board);
    if (system->bytes() + wiring->bytes() <= most_bytes_kept) {
        last = system;
    } else {
        wiring = nullptr;
    }
    return system;
}

}  // namespace fewest::taps

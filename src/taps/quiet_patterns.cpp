// The public view of the quiet patterns: the parts of the equations, numbered one after another.
#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <vector>

#include <fewest/taps.hpp>

#include "core/big_count.hpp"
#include "taps/board_access.hpp"
#include "taps/change.hpp"
#include "taps/equations/colour_equations.hpp"
#include "taps/equations/equations.hpp"
#include "taps/search/routes.hpp"

namespace fewest::taps {

class QuietPatterns::State {
public:
    // For the classic rules, which need no board however large it would be.
    State(int rows, int columns)
        : transposed_(is_wide(rows, columns)),
          rows_(transposed_ ? columns : rows),
          columns_(transposed_ ? rows : columns),
          equations_(classic_equations(rows_, columns_)) {}

    State(const Board& board, const Options& limits)
        : rows_(board.move_rows()), columns_(board.move_columns()), shape_(board) {
        const gf2::Allowance allowance = allowance_for_first(limits);
        if (board.rules().colours == 2) {
            equations_ = general_equations(board, allowance);
            equations_->divide(allowance);
        } else {
            colour_equations_ = system_for<ColourEquations>(board, allowance);
        }
    }

    [[nodiscard]] int nullity() const noexcept {
        if (colour_equations_) return static_cast<int>(colour_equations_->nullity());
        const auto nullities = equations_->part_nullities();
        return std::accumulate(nullities.begin(), nullities.end(), 0);
    }

    [[nodiscard]] Grid at(int index) const {
        if (colour_equations_) return BoardAccess::marks_of(digits(index), rows_, columns_);
        const auto nullities = equations_->part_nullities();
        std::size_t part = 0;
        while (index >= nullities[part]) index -= nullities[part++];
        Grid pattern(rows_, columns_);
        equations_->add_quiet(part, gf2::unit_vector(nullities[part], index), pattern);
        if (transposed_) return transposed(pattern);
        return pattern;
    }

    [[nodiscard]] modular::Digits digits(int index) const {
        return colour_equations_ ? colour_equations_->quiet_pattern(index) : modular::Digits();
    }

    [[nodiscard]] BigCount solutions() const {
        if (!colour_equations_) return BigCount(1) << static_cast<unsigned>(nullity());
        BigCount count = 1;
        for (int index = 0; index < nullity(); ++index) count *= colour_equations_->quiet_order(index);
        return count;
    }

    // There are K^tiles boards, and K^moves / solutions of them reach one goal. Under the classic rules there are as
    // many moves as tiles, and all black can always be cleared (Sutner, 1989), so both goals have the same boards.
    [[nodiscard]] BigCount solvable_one_in() const {
        if (!shape_) return solutions();
        std::int64_t spare_tiles = tile_count(*shape_);
        for_each_move(*shape_, [&](Position, std::size_t) { --spare_tiles; });
        const BigCount power = pow(BigCount(shape_->rules().colours), static_cast<unsigned>(std::abs(spare_tiles)));
        return (spare_tiles >= 0 ? solutions() * power : solutions() / power) / goals_apart(*shape_);
    }

private:
    // The number of goals of which none can be reached from another.
    static int goals_apart(Board board) {
        if (goal_count(board) == 1) return 1;
        clear_tiles(board);
        return goal_count(board) / static_cast<int>(Routes(board, {}).all().size());
    }

    bool transposed_ = false;
    int rows_;
    int columns_;
    std::optional<Board> shape_;
    // One of the two.
    std::shared_ptr<const Equations> equations_;
    std::shared_ptr<const ColourEquations> colour_equations_;
};

namespace {

void require_pattern(int index, int nullity) {
    if (index >= 0 && index < nullity) return;
    throw std::out_of_range("found quiet pattern " + std::to_string(index) + ", expected an index from 0 and below " +
                            std::to_string(nullity));
}

}  // namespace

QuietPatterns::QuietPatterns(int rows, int columns, const Rules& rules) {
    require_size(rows, columns, rules, false);
    state_ = BoardAccess::is_classic(rules) ? std::make_shared<const State>(rows, columns)
                                            : std::make_shared<const State>(Board(rows, columns, rules), Options());
}

QuietPatterns::QuietPatterns(const Board& board, const Options& limits) {
    require_tiles(board);
    state_ = BoardAccess::is_classic(board) ? std::make_shared<const State>(board.rows(), board.columns())
                                            : std::make_shared<const State>(board, limits);
}

int QuietPatterns::nullity() const noexcept { return state_ ? state_->nullity() : 0; }

Grid QuietPatterns::at(int index) const {
    require_pattern(index, nullity());
    return state_->at(index);
}

std::vector<std::uint8_t> QuietPatterns::digits(int index) const {
    require_pattern(index, nullity());
    return state_->digits(index);
}

std::string QuietPatterns::solutions() const { return state_ ? state_->solutions().str() : "1"; }

std::string QuietPatterns::solvable_one_in() const { return state_ ? state_->solvable_one_in().str() : "1"; }

}  // namespace fewest::taps

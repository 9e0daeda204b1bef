// The public view of the quiet patterns: the parts of the equations, numbered one after another.
#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <fewest/taps.hpp>

#include "taps/board_access.hpp"
#include "taps/equations/equations.hpp"

namespace fewest::taps {

class QuietPatterns::State {
public:
    // For the classic rules, which need no board however large it would be.
    State(int rows, int columns)
        : transposed_(is_wide(rows, columns)),
          rows_(transposed_ ? columns : rows),
          columns_(transposed_ ? rows : columns),
          equations_(classic_equations(rows_, columns_)) {}

    explicit State(const Board& board)
        : rows_(board.rows()), columns_(board.columns()), equations_(general_equations(board)) {}

    [[nodiscard]] int nullity() const noexcept {
        const auto nullities = equations_->part_nullities();
        return std::accumulate(nullities.begin(), nullities.end(), 0);
    }

    [[nodiscard]] Grid at(int index) const {
        const auto nullities = equations_->part_nullities();
        std::size_t part = 0;
        while (index >= nullities[part]) index -= nullities[part++];
        Grid pattern(rows_, columns_);
        equations_->add_quiet(part, gf2::unit_vector(nullities[part], index), pattern);
        if (transposed_) return transposed(pattern);
        return pattern;
    }

private:
    bool transposed_ = false;
    int rows_;
    int columns_;
    std::shared_ptr<const Equations> equations_;
};

QuietPatterns::QuietPatterns(int rows, int columns, const Rules& rules) {
    require_size(rows, columns, rules, false);
    state_ = BoardAccess::is_plus(rules.pattern) && !rules.wrap
                 ? std::make_shared<const State>(rows, columns)
                 : std::make_shared<const State>(Board(rows, columns, rules));
}

QuietPatterns::QuietPatterns(const Board& board) {
    require_tiles(board);
    state_ = BoardAccess::is_classic(board) ? std::make_shared<const State>(board.rows(), board.columns())
                                            : std::make_shared<const State>(board);
}

int QuietPatterns::nullity() const noexcept { return state_ ? state_->nullity() : 0; }

Grid QuietPatterns::at(int index) const {
    if (index < 0 || index >= nullity()) {
        throw std::out_of_range("found quiet pattern " + std::to_string(index) +
                                ", expected an index from 0 and below " + std::to_string(nullity()));
    }
    return state_->at(index);
}

}  // namespace fewest::taps

#include "taps/generate/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "core/random.hpp"

namespace fewest::taps {
namespace {

constexpr double tolerance = 1e-7;
constexpr std::size_t no_place = ~std::size_t{0};

}  // namespace

Relaxation::Relaxation(const Program& program)
    : program_(&program),
      unit_(static_cast<double>(*std::max_element(program.gains.begin(), program.gains.end()))),
      low_(program.gains.size()),
      high_(low_),
      basic_(program.rows.size() + 1),
      free_(low_.size()),
      prices_(program.rows.size()) {
    // With an end that it cannot reach, a row's sum lies in a box too.
    const auto lowest = static_cast<double>(-1 - std::reduce(program.box.high.begin(), program.box.high.end()));
    for (const Program::Row& row : program.rows) high_.push_back(static_cast<double>(row.limit) / unit_);
    low_.resize(high_.size(), lowest);
    values_.resize(high_.size() + 1);
    reset();
}

// Rounding errors add up, so now and then it starts afresh. Gains that differ a little keep it from going in circles.
void Relaxation::reset() {
    std::iota(free_.begin(), free_.end(), 0);
    std::iota(basic_.begin(), basic_.end(), free_.size());
    columns_.assign(free_.size(), {});
    Random random(1);
    for (std::size_t column = 0; column < free_.size(); ++column) {
        for (const Program::Row& row : program_->rows) {
            columns_[column].push_back(static_cast<double>(row.factors[column]) / unit_);
        }
        columns_[column].push_back(static_cast<double>(program_->gains[column]) / unit_ + 1e-12 * random.below(1000));
    }
    pivots_ = 0;
}

void Relaxation::start_in(const Box& box) {
    std::copy(box.low.begin(), box.low.end(), low_.begin());
    std::copy(box.high.begin(), box.high.end(), high_.begin());
    std::fill(values_.begin(), values_.end(), 0);
    for (std::size_t column = 0; column < free_.size(); ++column) {
        const std::size_t variable = free_[column];
        const double least_gain = variable < free_.size() ? 0 : -tolerance;
        move(column, columns_[column].back() > least_gain ? high_[variable] : low_[variable]);
    }
}

std::uint64_t Relaxation::solve(const Box& box, std::int64_t least) {
    if (pivots_ > 64 * free_.size()) reset();
    start_in(box);
    std::fill(prices_.begin(), prices_.end(), 0);
    const std::size_t before = pivots_;
    // A row that no variable can mend shows that the box holds no point. Its prices may then be as high as they like.
    std::size_t stuck = 0;
    double penalty = 0;
    while (values_.back() > (static_cast<double>(least) - 0.01) / unit_ && pivots_ - before < 8 * free_.size()) {
        const std::size_t row = row_to_leave();
        if (row == no_place) break;
        const std::size_t leaving = basic_[row];
        const double change = std::clamp(values_[leaving], low_[leaving], high_[leaving]) - values_[leaving];
        const std::size_t column = column_to_enter(row, change);
        if (column == no_place) {
            stuck = row;
            penalty = (1 + values_.back() - static_cast<double>(least) / unit_) / change;
            if (leaving >= free_.size()) prices_[leaving - free_.size()] = std::max(0.0, -penalty);
            break;
        }
        move(column, change / columns_[column][row]);
        pivot(row, column);
    }
    for (std::size_t column = 0; column < free_.size(); ++column) {
        if (free_[column] < free_.size()) continue;
        const double price = columns_[column].back() + penalty * columns_[column][stuck];
        prices_[free_[column] - free_.size()] = std::max(0.0, price);
    }
    return (pivots_ - before + 4) * (basic_.size() + 32) * free_.size();
}

std::size_t Relaxation::row_to_leave() const {
    std::pair<double, std::size_t> worst{tolerance, no_place};
    for (std::size_t row = 0; row + 1 < basic_.size(); ++row) {
        const std::size_t variable = basic_[row];
        const double excess = std::max(low_[variable] - values_[variable], values_[variable] - high_[variable]);
        if (excess > worst.first) worst = {excess, row};
    }
    return worst.second;
}

std::size_t Relaxation::column_to_enter(std::size_t row, double direction) const {
    std::pair<double, std::size_t> best{std::numeric_limits<double>::infinity(), no_place};
    for (std::size_t column = 0; column < free_.size(); ++column) {
        const std::size_t variable = free_[column];
        const bool rises = values_[variable] < (low_[variable] + high_[variable]) / 2;
        const double effect = rises == (direction > 0) ? columns_[column][row] : -columns_[column][row];
        if (effect < tolerance || low_[variable] == high_[variable]) continue;
        best = std::min(best, {(std::abs(columns_[column].back()) + 1e-11) / effect, column});
    }
    return best.second;
}

void Relaxation::move(std::size_t column, double step) {
    values_[free_[column]] += step;
    for (std::size_t row = 0; row < basic_.size() && step != 0; ++row) {
        values_[basic_[row]] += step * columns_[column][row];
    }
}

void Relaxation::pivot(std::size_t row, std::size_t column) {
    std::vector<double>& entering = columns_[column];
    const double inverse = 1 / std::exchange(entering[row], 1);
    for (double& entry : entering) entry *= inverse;
    for (std::vector<double>& other : columns_) {
        if (&other == &entering || other[row] == 0) continue;
        const double factor = std::exchange(other[row], 0);
        for (std::size_t index = 0; index < other.size(); ++index) other[index] -= factor * entering[index];
    }
    std::swap(basic_[row], free_[column]);
    ++pivots_;
}

}  // namespace fewest::taps

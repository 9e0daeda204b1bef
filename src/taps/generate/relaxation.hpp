// An integer program, and the dual simplex method on its relaxation. That works in floating point, so it only advises.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace fewest::taps {

using Point = std::vector<std::int64_t>;

struct Box {
    Point low{};
    Point high{};
};

/// The highest sum of whole numbers in a box, each times its gain, for which no row passes its limit.
struct Program {
    struct Row {
        /// None is further from 0 than the highest gain.
        Point factors;
        std::int64_t limit;
    };
    Point gains{};
    Box box{};
    std::vector<Row> rows{};
};

class Relaxation {
public:
    /// The program must outlive it.
    explicit Relaxation(const Program& program);

    /// Goes on from the last basis, until it is optimal in this box or its sum is below `least`. Returns its work.
    std::uint64_t solve(const Box& box, std::int64_t least);
    [[nodiscard]] double value(std::size_t variable) const { return values_[variable]; }
    /// What a unit more of each row's limit would gain. None is negative.
    [[nodiscard]] const std::vector<double>& prices() const noexcept { return prices_; }

private:
    void reset();
    void start_in(const Box& box);
    [[nodiscard]] std::size_t row_to_leave() const;
    [[nodiscard]] std::size_t column_to_enter(std::size_t row, double direction) const;
    void move(std::size_t column, double step);
    void pivot(std::size_t row, std::size_t column);

    const Program* program_;
    double unit_;
    /// The variables, then the sum of each row, then the sum of the gains: the last is always basic.
    std::vector<double> low_, high_, values_;
    std::vector<std::size_t> basic_, free_;
    /// For each variable that is not basic, what it adds to each basic one.
    std::vector<std::vector<double>> columns_;
    std::vector<double> prices_;
    std::size_t pivots_ = 0;
};

}  // namespace fewest::taps

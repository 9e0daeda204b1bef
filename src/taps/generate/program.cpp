#include "taps/generate/program.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace fewest::taps {
namespace {

std::int64_t sum_at(const Point& factors, const Point& point) {
    return std::inner_product(factors.begin(), factors.end(), point.begin(), std::int64_t{0});
}

class PointSearch {
public:
    PointSearch(const Program& program, const Spend& spend)
        : program_(&program),
          spend_(&spend),
          relaxation_(program),
          largest_sum_(static_cast<double>(*std::max_element(program.gains.begin(), program.gains.end())) *
                       static_cast<double>(std::reduce(program.box.high.begin(), program.box.high.end()))) {}

    // Seeks the best point in a box with a sum above `best.sum`, where none is above `best.bound`.
    BestPoint run(const Box& whole, BestPoint best) {
        std::vector<Node> open{{whole, best.bound}};
        while (!open.empty() && going_) {
            Node node = std::move(open.back());
            open.pop_back();
            if (node.bound <= best.sum) continue;
            going_ = (*spend_)(relaxation_.solve(node.box, best.sum + 1));
            tighten(node, best.sum + 1);
            if (node.bound <= best.sum) continue;
            offer_rounded(node.box, best);
            branch(std::move(node), open);
        }
        best.bound = best.sum;
        for (const Node& node : open) best.bound = std::max(best.bound, node.bound);
        return best;
    }

private:
    struct Node {
        Box box;
        std::int64_t bound;
    };

    // For any prices, a point's sum is at most the price of the limits, plus what is left of each gain times its value.
    void tighten(Node& node, std::int64_t least) const {
        const std::vector<double>& prices = relaxation_.prices();
        const double room = 0x1p60 / largest_sum_ / (1 + std::reduce(prices.begin(), prices.end()));
        if (std::isnan(room) || room < 1) return;
        const auto scale = static_cast<std::int64_t>(room);
        Point left = program_->gains;
        for (std::int64_t& gain : left) gain *= scale;
        std::int64_t bound = 0;
        for (std::size_t row = 0; row < prices.size(); ++row) {
            const auto price = static_cast<std::int64_t>(prices[row] * static_cast<double>(scale));
            const auto& [factors, limit] = program_->rows[row];
            bound += price * limit;
            for (std::size_t index = 0; price > 0 && index < left.size(); ++index)
                left[index] -= price * factors[index];
        }
        auto& [low, high] = node.box;
        for (std::size_t index = 0; index < left.size(); ++index) {
            bound += left[index] * (left[index] > 0 ? high[index] : low[index]);
        }
        node.bound = std::min(node.bound, bound < 0 ? -1 : bound / scale);
        const std::int64_t slack = bound - least * scale;
        for (std::size_t index = 0; index < left.size() && slack >= 0; ++index) {
            if (left[index] > 0) low[index] = std::max(low[index], high[index] - slack / left[index]);
            if (left[index] < 0) high[index] = std::min(high[index], low[index] + slack / -left[index]);
        }
    }

    [[nodiscard]] double value_in(const Box& box, std::size_t index) const {
        return std::fmin(std::fmax(relaxation_.value(index), static_cast<double>(box.low[index])),
                         static_cast<double>(box.high[index]));
    }

    void offer_rounded(const Box& box, BestPoint& best) const {
        Point point(box.low.size());
        for (std::size_t index = 0; index < point.size(); ++index) {
            point[index] = static_cast<std::int64_t>(value_in(box, index) + 1e-4);
        }
        const std::int64_t sum = sum_at(program_->gains, point);
        const auto holds = [&](const Program::Row& row) { return sum_at(row.factors, point) <= row.limit; };
        if (sum > best.sum && std::all_of(program_->rows.begin(), program_->rows.end(), holds)) {
            best = {std::move(point), sum};
        }
    }

    void branch(Node node, std::vector<Node>& open) const {
        std::optional<std::pair<double, std::size_t>> chosen;
        for (std::size_t index = 0; index < node.box.low.size(); ++index) {
            if (node.box.low[index] == node.box.high[index]) continue;
            const double value = value_in(node.box, index);
            const double doubt = std::abs(value - std::round(value)) * static_cast<double>(program_->gains[index]);
            if (!chosen || doubt > chosen->first) chosen = {doubt, index};
        }
        if (!chosen) return;
        const std::size_t index = chosen->second;
        const auto cut = std::min(static_cast<std::int64_t>(value_in(node.box, index)), node.box.high[index] - 1);
        open.emplace_back(node).box.high[index] = cut;
        open.emplace_back(std::move(node)).box.low[index] = cut + 1;
    }

    const Program* program_;
    const Spend* spend_;
    Relaxation relaxation_;
    double largest_sum_;
    bool going_ = true;
};

}  // namespace

BestPoint maximise(const Program& program, const Spend& spend) {
    return PointSearch(program, spend).run(program.box, {program.box.low, 0, sum_at(program.gains, program.box.high)});
}

// Each draw cuts the box in two and picks a side, which is kept if it holds a best point.
Point draw_point(const Program& program, BestPoint best, Random& random, const Spend& spend) {
    PointSearch search(program, spend);
    Box box = program.box;
    std::vector<std::size_t> open(box.low.size());
    std::iota(open.begin(), open.end(), 0);
    while (!open.empty()) {
        std::swap(open.back(), open[random.below(static_cast<int>(open.size()))]);
        for (const std::size_t index = open.back(); box.low[index] < box.high[index];) {
            const std::int64_t cut = box.low[index] + random.below(static_cast<int>(box.high[index] - box.low[index]));
            const auto keep_side = [&](Box& side, bool upper) {
                (upper ? side.low : side.high)[index] = upper ? cut + 1 : cut;
            };
            if (const bool upper = random.below(2) == 1; upper != (best.point[index] > cut)) {
                Box side = box;
                keep_side(side, upper);
                BestPoint other = search.run(side, {{}, best.sum - 1, best.sum});
                if (!other.point.empty()) best = std::move(other);
            }
            keep_side(box, best.point[index] > cut);
        }
        open.pop_back();
    }
    return box.low;
}

}  // namespace fewest::taps

#include <fewest/weights.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace fewest {
namespace {

// In two steps, since 10^decimals alone may be past the range of a double.
double shifted(double value, int decimals) {
    if (decimals == 0) return value;
    const double first = std::pow(10.0, std::min(std::abs(decimals), 200));
    const double second = std::pow(10.0, std::max(std::abs(decimals) - 200, 0));
    return decimals >= 0 ? value * first * second : value / first / second;
}

// 0.1 + 0.2 is 0.3: what lies within a few steps of a double is no digit that anyone gave.
bool is_whole_number(double value) { return std::abs(value - std::round(value)) <= 1e-15 * value; }

}  // namespace

double WeightScale::value_of(std::int64_t units) const { return shifted(static_cast<double>(units), -decimals); }

ScaledWeights scale_weights(std::span<const double> weights, int repeats) {
    double largest = 0;
    for (const double weight : weights) {
        if (!(weight >= 0) || std::isinf(weight)) throw std::invalid_argument("a weight must be a number from 0 up");
        largest = std::max(largest, weight);
    }
    int decimals = 0;
    while (shifted(largest, decimals) > most_weight) --decimals;
    for (const double weight : weights) {
        while (!is_whole_number(shifted(weight, decimals)) && shifted(largest, decimals + 1) <= most_weight) ++decimals;
    }

    ScaledWeights scaled{.scale = {.decimals = decimals}};
    scaled.units.reserve(weights.size());
    double rounded_away = 0;
    for (const double weight : weights) {
        const double exact = shifted(weight, decimals);
        const double units = std::max(std::round(exact), weight > 0 ? 1.0 : 0.0);
        if (!is_whole_number(exact) || units != std::round(exact)) rounded_away += std::abs(exact - units);
        scaled.units.push_back(static_cast<std::int32_t>(units));
    }
    scaled.scale.tolerance = shifted(rounded_away * repeats, -decimals);
    return scaled;
}

}  // namespace fewest

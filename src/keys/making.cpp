// The levels that a request asks for, from a shape, a size or a range of sizes.
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fewest/request.hpp>

#include "core/random.hpp"

namespace fewest {
namespace {

template <class Board>
using OnLevel = std::function<void(const Level<Board>&, const Result*)>;

// A request's par is in the unit of the weights as they were given.
std::int64_t in_units(std::int64_t par, WeightScale scale) {
    constexpr double beyond_any_cost = 4e18;
    const double units = static_cast<double>(par) / scale.value_of(1);
    return scale.decimals == 0 || par == taps::highest_par ? par : std::llround(std::min(units, beyond_any_cost));
}

Making make_from(const taps::Board& shape, const taps::Request& request, const OnLevel<taps::Board>& on_level) {
    taps::GenerateOptions wanted = request.generate;
    wanted.par = in_units(wanted.par, shape.weight_scale());
    if (wanted.last_par) wanted.last_par = in_units(*wanted.last_par, shape.weight_scale());
    Making making;
    wanted.on_missing = [&making](const std::string& words) { making.missing.push_back(words); };
    wanted.on_highest = [&making, scale = shape.weight_scale()](std::int64_t at_least, std::int64_t at_most) {
        making.has_only_bounds = at_least != at_most;
        if (!making.has_only_bounds) return;
        making.missing.push_back("the highest par is not proven: it lies between " + cost_text(at_least, scale) +
                                 " and " + cost_text(at_most, scale));
    };
    const auto pass_on = [&on_level](const taps::Board& board, const Result& result) { on_level({board}, &result); };
    making.stop_reason = generate(shape, wanted, pass_on, request.limits);
    return making;
}

Making make_from(const removals::Board& shape, const removals::Request& request,
                 const OnLevel<removals::Board>& on_level) {
    Making making;
    removals::GenerateOptions wanted = request.generate;
    if (wanted.par) wanted.par = in_units(*wanted.par, shape.weight_scale());
    wanted.stop = [&] {
        if (request.limits.stop && request.limits.stop()) making.stop_reason = StopReason::requested;
        return making.stop_reason != StopReason::none;
    };
    generate(shape, wanted, [&](const removals::Board& board) {
        on_level({.board = board, .par = wanted.par}, nullptr);
        return !wanted.stop();
    });
    return making;
}

// A game ID of Flip that only spells out the pattern of the options is a plain shape.
taps::Board plainest(const taps::Board& shape, const taps::Request& request) {
    if (!shape.rules().pattern.by_tile() || shape.rows() == 1) return shape;
    taps::Board plain = taps::board_of({shape.rows(), shape.columns()}, {}, request.reading);
    for (int row = 0; row < shape.rows(); ++row) {
        for (int column = 0; column < shape.columns(); ++column) {
            if (shape.turned_by(row, column) != plain.turned_by(row, column)) return shape;
        }
    }
    return plain;
}

removals::Board plainest(const removals::Board& shape, const removals::Request& /*request*/) { return shape; }

template <class Request, class Board>
Making make_all(const Request& request, const Board* shape, const OnLevel<Board>& on_level) {
    if (shape != nullptr) return make_from(plainest(*shape, request), request, on_level);
    if (!request.reading.size) throw std::invalid_argument("found no shape, expected a size or a board");
    const Size least = *request.reading.size;
    if (!request.last_size) return make_from(board_of(least, {}, request.reading), request, on_level);
    const Size most = *request.last_size;
    if (most.rows < least.rows || most.columns < least.columns) {
        throw std::invalid_argument("found a range of sizes that falls, expected the smaller size first");
    }
    Random random(request.generate.seed);
    Request one = request;
    one.generate.count = 1;
    Making making;
    for (std::int64_t made = 0; made < request.generate.count && making.stop_reason == StopReason::none; ++made) {
        const int rows = least.rows + random.below(most.rows - least.rows + 1);
        const int columns = least.columns + random.below(most.columns - least.columns + 1);
        one.generate.seed = random.next();
        const Making part = make_from(board_of({rows, columns}, {}, request.reading), one, on_level);
        making.stop_reason = part.stop_reason;
        making.has_only_bounds = part.has_only_bounds;
        making.missing.insert(making.missing.end(), part.missing.begin(), part.missing.end());
    }
    return making;
}

}  // namespace

Making make_levels(const taps::Request& request, const taps::Board* shape, const OnLevel<taps::Board>& on_level) {
    return make_all(request, shape, on_level);
}

Making make_levels(const removals::Request& request, const removals::Board* shape,
                   const OnLevel<removals::Board>& on_level) {
    return make_all(request, shape, on_level);
}

}  // namespace fewest

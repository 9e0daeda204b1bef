// The part of Strips that chooses the shares. It works in floating point, and proves nothing.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "graph/strips/layer.hpp"
#include "graph/strips/strips.hpp"

namespace fewest::graph {
namespace {

// A joined strip may have a vertex in all its paths or in none, and would lean without end.
constexpr double largest_leaning = 1.5;
// With this, the shares settle in a quarter of the passes. From about 0.7 on they swing.
constexpr double momentum = 0.5;

}  // namespace

void Strips::balance(double temperature, Meter& meter) {
    const bool recount = std::exchange(counted_at_, temperature) != temperature;
    if (recount && balances_ > 0) extrapolate_shares(temperature == 0 ? 1 : 0.5);
    // Each thread balances a run of strips among themselves. The cuts between runs shift, so every seam gets its turn.
    const int count = static_cast<int>(strips_.size());
    const int workers = 5 * nodes_ < least_threaded_work() ? 1 : std::clamp(count / 2, 1, meter.watch().threads());
    const int shift = balances_++ % 2;
    const auto cut = [&](int worker) {
        return worker == 0 || worker == workers ? worker / workers * count : worker * (count - 1) / workers + shift;
    };
    meter.run_workers(workers, [&](int worker, Meter& own) {
        const int first = cut(worker);
        const int end = cut(worker + 1);
        for (int index = first; index < end && strips_[index].counts.empty(); ++index) {
            for (const auto& layer : strips_[index].diagram.layers) {
                if (own.spend(std::ssize(layer) / 2)) return;
                strips_[index].counts.emplace_back(layer.size());
            }
        }
        for (int index = first; index < end && recount; ++index) {
            strips_[index].moves.assign(strips_[index].shares.size(), 0);
        }
        if (recount) run({first, end, temperature, false, false}, own);
        run({first, end, temperature, true, true}, own);
        run({first, end, temperature, false, true}, own);
    });
}

// The best shares are nearly linear in the temperature, so when that halves or goes to 0, their last change predicts
// the next.
void Strips::extrapolate_shares(double part) {
    for (Strip& strip : strips_) {
        const std::vector<double> before = std::exchange(strip.warmer_shares, strip.shares);
        for (std::size_t layer = 0; layer < before.size(); ++layer) {
            strip.shares[layer] += (strip.shares[layer] - before[layer]) * part;
        }
    }
}

void Strips::restore_warmer_shares() {
    for (Strip& strip : strips_) {
        if (!strip.warmer_shares.empty()) strip.shares = strip.warmer_shares;
    }
}

void Strips::run(const Pass& pass, Meter& meter) {
    if (meter.stopped()) return;
    for (int index = pass.first_strip; index < pass.end_strip; ++index) {
        (pass.downwards ? strips_[index].counts.front() : strips_[index].counts.back())[Diagram::root] = 1;
    }
    const int vertices = static_cast<int>(place_starts_.size()) - 1;
    std::vector<double> moves;
    std::vector<double> totals(strips_.size(), 1);
    for (int step = 0; step < vertices; ++step) {
        auto places = places_of(pass.downwards ? step : vertices - 1 - step);
        while (!places.empty() && places.front().strip < pass.first_strip) places = places.subspan(1);
        while (!places.empty() && places.back().strip >= pass.end_strip) places = places.first(places.size() - 1);
        if (pass.moves_shares && places.size() > 1) move_shares(places, pass.temperature, moves);
        for (const Place place : places) {
            Strip& strip = strips_[place.strip];
            const Layer layer(strip, place.layer);
            const double share = strip.shares[place.layer];
            if (pass.temperature == 0) {
                pass.downwards ? layer.weigh_downwards(share) : layer.weigh_upwards(share);
            } else {
                double& total = totals[place.strip];
                total = pass.downwards ? layer.count_downwards(share / pass.temperature, total)
                                       : layer.count_upwards(share / pass.temperature, total);
            }
            if (meter.spend(20 + static_cast<std::int64_t>(layer.width))) return;
        }
    }
}

// A strip's leaning is how much it would rather take the vertex than leave it. Its share moves towards where all
// strips lean alike, and on by a part of its last move.
void Strips::move_shares(std::span<const Place> places, double temperature, std::vector<double>& moves) {
    // In the cold, leanings change by leaps, so a whole step would swing.
    const double pull = temperature == 0 ? 0.5 : 0.9;
    moves.clear();
    for (const Place place : places) {
        Strip& strip = strips_[place.strip];
        const Layer layer(strip, place.layer);
        const double lead = temperature == 0 ? layer.lead_of_taking() : temperature * layer.log_odds_of_taking();
        const double leaning = std::clamp(strip.shares[place.layer] + lead, -largest_leaning, largest_leaning);
        moves.push_back(momentum * strip.moves[place.layer] - pull * leaning);
    }
    // The shares keep their sum.
    const double mean = std::reduce(moves.begin(), moves.end()) / static_cast<double>(places.size());
    for (std::size_t index = 0; index < places.size(); ++index) {
        moves[index] -= mean;
        if (std::abs(strips_[places[index].strip].shares[places[index].layer] + moves[index]) >= largest_share) return;
    }
    for (std::size_t index = 0; index < places.size(); ++index) {
        Strip& strip = strips_[places[index].strip];
        strip.shares[places[index].layer] += strip.moves[places[index].layer] = moves[index];
    }
}

}  // namespace fewest::graph

// Large chess boards and graphs against their targets, on all cores. It fails if a target is missed.
// An argument picks the rows whose label holds it.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <exception>
#include <optional>
#include <string>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include <fewest/removals.hpp>

#include "core/random.hpp"
#include "process_cost.hpp"

namespace {

namespace removals = fewest::removals;

struct Target {
    const char* kinds;
    int side;
    double fill;
    double seconds;
    removals::Rules rules{};
    // With a value, the best solutions are counted too.
    std::optional<int> within = std::nullopt;
    std::uint64_t seed = 1;

    [[nodiscard]] std::string label() const {
        return fmt::format("{} {} {}x{} {:.0f}%{}{}{} seed {}", within ? "count" : "solve", kinds, side, side,
                           100 * fill, rules.wrap ? " torus" : "",
                           rules.radius ? fmt::format(" radius {}", *rules.radius) : "",
                           within ? fmt::format(" within {}", *within) : "", seed);
    }
};

std::vector<Target> targets() {
    std::vector<Target> all{
        {"K", 51, 0.9, 10},
        {"K", 150, 0.8, 60},
        {"KN", 200, 0.5, 10},
        {"KQRBN", 600, 0.1, 10},
        {"KQRBN", 200, 0.5, 1},
        {"RB", 25, 0.5, 60},
        {"QRB", 25, 0.5, 60},
        {"Q", 28, 190.0 / (28 * 28), 2},
        {"Q", 48, 342.0 / (48 * 48), 30},
        {"N", 1000, 0.8, 2},
        {"Q", 200, 1, 2},
        {"R", 1000, 1, 2},
        {"B", 1000, 1, 2},
        {"K", 4096, 1, 2},
        {"RRR#", 1000, 1, 3},
        {"BBB#", 1000, 1, 3},
        {"K", 27, 1, 10, {.wrap = true}},
        {"Q", 15, 1, 60, {.wrap = true}},
        {"K", 21, 0.8, 0.05, {}, 1},
        {"K", 40, 0.8, 5, {}, 1},
        {"K", 50, 0.8, 30, {}, 0},
        {"K", 60, 0.8, 120, {}, 0},
        {"Q", 14, 1, 20, {}, 0},
    };
    for (const auto& [side, seconds, seeds] : {std::tuple{70, 2.0, 5U}, {100, 30.0, 10U}}) {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed)
            all.push_back({.kinds = "K", .side = side, .fill = 0.8, .seconds = seconds, .seed = seed});
    }
    // A tenth of the published sweep's times.
    for (const auto& [radius, seconds] :
         {std::pair{1.0, 0.3}, {2.0, 5.2}, {2.237, 1.1}, {3.0, 4.1}, {4.0, 2.8}, {6.0, 0.8}}) {
        all.push_back({"K", 21, 0.8, seconds, {.radius = radius}, 1});
    }
    return all;
}

bool meets(const Target& target) {
    const removals::GenerateOptions recipe{
        .pieces = std::llround(target.fill * target.side * target.side), .kinds = target.kinds, .seed = target.seed};
    const removals::Board board =
        removals::generate(removals::Board(target.side, target.side, target.rules), recipe).front();
    const fewest::Options options{.time_limit = std::chrono::duration<double>(target.seconds),
                                  .threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))};
    const auto start = bench::Clock::now();
    const fewest::Optima found = target.within ? removals::optima(board, {.within = *target.within}, options)
                                               : fewest::Optima{removals::solve(board, options)};
    const fewest::Result& result = found.result;
    const bool met = target.within ? !found.counts.empty() : result.count == result.lower_bound;
    fmt::print("{:50} {:8} to {:8} removals  {:7.3f} s of {}{}\n", target.label(), result.lower_bound, result.count,
               bench::seconds_since(start), target.seconds, met ? "" : "  MISSED");
    std::fflush(stdout);
    return met;
}

// From the coordinates or the edges to a first solution. Both sizes must be in time, so that the work is linear.
bool builds_in_time(bool has_positions, int vertices) {
    fewest::Random random(1);
    std::vector<double> coordinates;
    std::vector<fewest::Graph::Edge> edges;
    for (int vertex = 0; vertex < vertices; ++vertex) {
        for (int drawn = 0; drawn < 2 && has_positions; ++drawn)
            coordinates.push_back(std::sqrt(vertices) * random.below(1 << 30) / (1 << 30));
        for (int drawn = 0; drawn < 5 && !has_positions; ++drawn)
            edges.emplace_back(vertex, (vertex + 1 + random.below(vertices - 1)) % vertices);
    }
    const auto start = bench::Clock::now();
    const removals::Board board(has_positions ? fewest::Graph::of_points(2, std::move(coordinates), 1.8)
                                              : fewest::Graph(vertices, std::move(edges)));
    const fewest::Result result = removals::solve(board, {.stop = [] { return true; }});
    const double seconds = bench::seconds_since(start);
    const double target = 2e-6 * vertices;
    fmt::print("build {:7} {:36} {:8} to {:8} removals  {:7.3f} s of {:.1f}{}\n", vertices,
               has_positions ? "positions" : "vertices with five edges each", result.lower_bound, result.count, seconds,
               target, seconds <= target ? "" : "  MISSED");
    return seconds <= target;
}

}  // namespace

int main(int count, char** arguments) {
    try {
        int missed = 0;
        for (const Target& target : targets()) {
            if (count < 2 || target.label().find(arguments[1]) != std::string::npos) missed += meets(target) ? 0 : 1;
        }
        for (const int vertices : {100'000, 1'000'000}) {
            if (count >= 2 && std::string(arguments[1]) != "build") break;
            for (const bool has_positions : {true, false}) missed += builds_in_time(has_positions, vertices) ? 0 : 1;
        }
        return missed == 0 ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

// Large chess boards against their targets, on all cores. It fails if a target is missed.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <exception>
#include <string>
#include <thread>

#include <fewest/removals.hpp>

#include "process_cost.hpp"

namespace {

struct Target {
    const char* kinds;
    int side;
    double fill;
    double seconds;
    // Above 0 only for boards that general solvers do not prove either.
    int largest_gap = 0;
};

constexpr std::array<Target, 14> targets{{
    {"K", 51, 0.9, 10},
    {"K", 70, 0.8, 60},
    {"K", 100, 0.8, 60, 2},
    {"KN", 200, 0.5, 10},
    {"KQRBN", 600, 0.1, 10},
    {"Q", 28, 190.0 / (28 * 28), 2},
    {"Q", 48, 342.0 / (48 * 48), 30},
    {"N", 1000, 0.8, 2},
    {"Q", 200, 1, 2},
    {"R", 1000, 1, 2},
    {"B", 1000, 1, 2},
    {"K", 1001, 1, 5},
    {"RRR#", 1000, 1, 3},
    {"BBB#", 1000, 1, 3},
}};

bool meets(const Target& target) {
    namespace removals = fewest::removals;
    const removals::GenerateOptions recipe{
        .pieces = std::llround(target.fill * target.side * target.side), .kinds = target.kinds, .seed = 1};
    const removals::Board board = removals::generate(removals::Board(target.side, target.side), recipe).front();
    const auto start = bench::Clock::now();
    const fewest::Result result =
        removals::solve(board, {.time_limit = std::chrono::duration<double>(target.seconds),
                                .threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()))});
    const bool met = result.count - result.lower_bound <= target.largest_gap;
    fmt::print("{:6} side {:4} fill {:3.0f}%  {:7} to {:7} removals  {:6.2f} s of {}{}\n", target.kinds, target.side,
               100 * target.fill, result.lower_bound, result.count, bench::seconds_since(start), target.seconds,
               met ? "" : "  MISSED");
    std::fflush(stdout);
    return met;
}

}  // namespace

int main() {
    try {
        return std::count_if(targets.begin(), targets.end(), meets) == std::ssize(targets) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}

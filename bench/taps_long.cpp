// The table of all-black squares, and searches with a checkpoint.
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <sstream>

#include "gf2/pairs/steps.hpp"
#include "process_cost.hpp"
#include "taps_sections.hpp"

namespace bench {
namespace {

std::map<int, std::int64_t> read_b_file() {
    std::map<int, std::int64_t> minima;
    std::ifstream file(FEWEST_SOURCE_DIR "/docs/b075464.txt");
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        if (int side = 0; fields >> side) fields >> minima[side];
    }
    if (minima.empty()) throw std::runtime_error("cannot read docs/b075464.txt");
    return minima;
}

bool agrees(int side, std::int64_t minimum) {
    const double most_seconds = side == 131 ? 3600 : 300;
    const Timed timed = timed_solve(all_black(side));
    const bool same = timed.result.status == fewest::Status::optimal && timed.result.count == minimum;
    if (!same || timed.seconds > 0.1) {
        fmt::print("  side {}, d = {}: {} to {} taps in {:.2f} s{}\n", side,
                   fewest::taps::QuietPatterns(side, side).nullity(), timed.result.lower_bound, timed.result.count,
                   timed.seconds, same ? "" : fmt::format(", which does NOT PROVE the b-file's {}", minimum));
        std::fflush(stdout);
    }
    return same && timed.seconds <= most_seconds;
}

bool reproduce(int least_nullity, int most_nullity) {
    int sides = 0;
    int agreed = 0;
    for (const auto& [side, minimum] : read_b_file()) {
        const int nullity = fewest::taps::QuietPatterns(side, side).nullity();
        if (nullity < least_nullity || nullity > most_nullity) continue;
        ++sides;
        agreed += agrees(side, minimum) ? 1 : 0;
    }
    fmt::print("  {} of {} sides agree with the b-file\n", agreed, sides);
    return agreed == sides;
}

bool reproduce_with_other_offsets(int least_nullity, int most_nullity) {
    const fewest::Retuned skew(fewest::gf2::origin_skew, 1);
    return reproduce(least_nullity, most_nullity);
}

std::string new_checkpoint() {
    const auto path = std::filesystem::temp_directory_path() / fmt::format("fewest-bench-{}.checkpoint", getpid());
    std::filesystem::remove(path);
    return path.string();
}

}  // namespace

bool black_squares() { return reproduce(0, 64); }
bool hard_black_squares() { return reproduce(65, 1000); }
bool other_offsets() { return reproduce_with_other_offsets(50, 64); }
bool hard_other_offsets() { return reproduce_with_other_offsets(65, 1000); }

bool slices() {
    constexpr int most_slices = 100;
    const fewest::Options options{.time_limit = std::chrono::milliseconds(100), .checkpoint = new_checkpoint()};
    fewest::Result result;
    int count = 0;
    for (; result.status != fewest::Status::optimal && count < most_slices; ++count) {
        result = timed_solve(all_black(79), options).result;
    }
    fmt::print("  79x79 all black: from {} to {} taps after {} slices of 0.1 s\n", result.lower_bound, result.count,
               count);
    std::filesystem::remove(options.checkpoint);
    return result.status == fewest::Status::optimal && result.count == read_b_file()[79];
}

bool checkpoint_cost() {
    const fewest::taps::Board board = scrambled(fewest::taps::Board(125, 129));
    const fewest::Options options{.checkpoint = new_checkpoint()};
    const double without = timed_solve(board).seconds;
    const double with = timed_solve(board, options).seconds;
    std::filesystem::remove(options.checkpoint);
    fmt::print("  125x129 scrambled: {:.1f} s, and {:.1f} s with a checkpoint: target (3% more) {}\n", without, with,
               with <= 1.03 * without ? "met" : "MISSED");
    return with <= 1.03 * without;
}

}  // namespace bench

// Proven minima through the library, on all cores.
#include <fmt/format.h>

#include <thread>

#include "core/grid_access.hpp"
#include "gf2/algebra/popcount.hpp"
#include "process_cost.hpp"
#include "taps_sections.hpp"

namespace bench {
namespace {

using fewest::Grid;
using fewest::GridAccess;
using fewest::taps::Board;
using fewest::taps::QuietPatterns;

// Tries the solutions in Gray-code order on one core, for three seconds at most.
std::string time_of_enumeration(const Board& board, const fewest::Result& result) {
    const QuietPatterns quiet(board);
    std::vector<Grid> patterns(quiet.nullity());
    for (int index = 0; index < quiet.nullity(); ++index) patterns[index] = quiet.at(index);
    Grid taps = result.solution;
    const double solutions = std::ldexp(1, quiet.nullity());
    const Clock::time_point start = Clock::now();
    for (std::uint64_t step = 1; static_cast<double>(step) < solutions; ++step) {
        fewest::gf2::add(GridAccess::words(taps), GridAccess::words(patterns[std::countr_zero(step)]));
        if (fewest::gf2::count_ones(GridAccess::words(taps)) < result.lower_bound) {
            throw std::logic_error("enumeration found a solution below the proven bound");
        }
        if (step % 4096 == 0 && seconds_since(start) > 3) {
            return fmt::format("; enumeration would take {:.1e} s", seconds_since(start) / step * solutions);
        }
    }
    return fmt::format("; enumeration agrees in {:.3f} s", seconds_since(start));
}

bool every_size_to_95() {
    int sizes = 0;
    double slowest = 0;
    std::string slowest_size;
    for (int rows = 1; rows <= 95; ++rows) {
        for (int columns = 1; columns <= 95; ++columns) {
            if (QuietPatterns(rows, columns).nullity() > 42) continue;
            const Timed timed = timed_solve(scrambled(Board(rows, columns)));
            if (timed.result.status != fewest::Status::optimal) throw std::logic_error("a size was not proven");
            ++sizes;
            if (timed.seconds <= slowest) continue;
            slowest = timed.seconds;
            slowest_size = fmt::format("{}x{}", rows, columns);
        }
    }
    fmt::print("  all {} sizes to 95x95 with d <= 42, scrambled: the slowest is {} in {:.4f} s: target (0.25 s) {}\n",
               sizes, slowest_size, slowest, slowest <= 0.25 ? "met" : "MISSED");
    return slowest <= 0.25;
}

}  // namespace

Timed timed_solve(const Board& board, fewest::Options options) {
    options.threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    const Clock::time_point start = Clock::now();
    fewest::Result result = solve(board, options);
    return {std::move(result), seconds_since(start)};
}

bool prove(const char* kind, const Board& board, double target, bool beside_enumeration) {
    const Timed timed = timed_solve(board);
    const bool met = timed.result.status == fewest::Status::optimal && timed.seconds <= target;
    fmt::print("  {}x{} {}, d = {}: {} taps in {:.4f} s: target ({} s) {}{}\n", board.rows(), board.columns(), kind,
               QuietPatterns(board).nullity(), timed.result.count, timed.seconds, target, met ? "met" : "MISSED",
               beside_enumeration ? time_of_enumeration(board, timed.result) : "");
    std::fflush(stdout);
    return met;
}

bool proofs() {
    bool met = every_size_to_95();
    for (const int side : {19, 30, 62, 39, 61, 65}) met &= prove("scrambled", scrambled(Board(side, side)), 0.25, true);
    met &= prove("scrambled", scrambled(Board(55, 71)), 8);
    met &= prove("scrambled", scrambled(Board(999, 999)), 5, true);
    Board tapped(256, 256);
    fewest::Random random(1);
    for (int taps = 0; taps < 100; ++taps) {
        const int tile = random.below(256 * 256);
        tapped.tap(tile / 256, tile % 256);
    }
    return prove("after 100 taps", tapped, 5) && met;
}

bool records() {
    bool met = prove("all black", all_black(79), 60);
    met &= prove("scrambled", scrambled(Board(79, 79)), 60);
    met &= prove("scrambled", scrambled(Board(63, 95)), 60);
    for (const auto& [side, target] : {std::pair{31, 3}, {33, 30}}) {
        met &= prove("torus, all black", Board(side, side, {.wrap = true, .goal = fewest::taps::Goal::black}), target);
    }
    return prove("scrambled", scrambled(Board(95, 95)), 60) && met;
}

bool other_rules() {
    Board holed(128, 128);
    fewest::Random random(2);
    for (int tile = 0; tile < 128 * 128; ++tile) {
        if (random.below(10) < 3) holed.set(tile / 128, tile % 128, fewest::taps::Tile::hole);
    }
    bool met = prove("with 30% holes, scrambled", scrambled(holed), 5);
    met &= prove("torus, scrambled", scrambled(Board(128, 128, {.wrap = true})), 2);
    for (const int par : {14, 15}) {
        const Clock::time_point start = Clock::now();
        const std::size_t boards = generate(Board(5, 5), {.par = par, .count = 200, .seed = 1}).size();
        const double seconds = seconds_since(start);
        fmt::print("  {} boards of 5x5 with par {}: {:.4f} s: target (1 s) {}\n", boards, par, seconds,
                   seconds <= 1 ? "met" : "MISSED");
        met &= seconds <= 1;
    }
    for (const auto [rows, columns, colours] :
         {std::array{8, 6, 2}, {11, 11, 2}, {14, 14, 2}, {17, 17, 2}, {5, 5, 3}}) {
        const Clock::time_point start = Clock::now();
        const Board hardest =
            generate(Board(rows, columns, {.colours = colours}), {.par = fewest::taps::highest_par})[0];
        const double seconds = seconds_since(start);
        fmt::print("  the highest par of {}x{} with {} colours, {}: {:.4f} s: target (1 s) {}\n", rows, columns,
                   colours, solve(hardest).count, seconds, seconds <= 1 ? "met" : "MISSED");
        met &= seconds <= 1;
    }
    return met;
}

bool levels() {
    bool met = prove("with 4 colours", scrambled(Board(19, 19, {.colours = 4})), 2);
    met &= prove("with 3 colours", scrambled(Board(17, 17, {.colours = 3})), 2);
    met &= prove("with 3 colours", scrambled(Board(200, 200, {.colours = 3})), 2);
    for (Board board : {scrambled(Board(19, 19, {.colours = 4})), scrambled(Board(61, 61))}) {
        fewest::Random random(3);
        std::vector<std::int32_t> weights(board.rows() * board.columns());
        for (std::int32_t& weight : weights) weight = 1 + random.below(1'000'000);
        board.set_weights(weights);
        met &= prove(board.rules().colours == 4 ? "with 4 colours and weights" : "with weights", board, 2);
    }

    const auto within = [](const char* what, double target, const auto& work) {
        const Clock::time_point start = Clock::now();
        const bool done = work();
        const double seconds = seconds_since(start);
        fmt::print("  {}: {:.4f} s: target ({} s) {}\n", what, seconds, target,
                   done && seconds <= target ? "met" : "MISSED");
        return done && seconds <= target;
    };
    met &= within("generating 1,000 levels of 5x5 with 3 colours and par 18", 2,
                  [] { return generate(Board(5, 5, {.colours = 3}), {.par = 18, .count = 1000}).size() == 1000; });
    met &= within("counting the solutions of 61x61 (d = 40) within 3 of the best", 1,
                  [] { return !optima(scrambled(Board(61, 61)), {.within = 3}).counts.empty(); });
    return met;
}

bool frontier() {
    const bool met = prove("scrambled", scrambled(Board(126, 128)), 90);
    return prove("scrambled", scrambled(Board(125, 129)), 240) && met;
}

}  // namespace bench

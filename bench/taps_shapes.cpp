// Small boards under every named rule, which a game maker meets first.
#include <fmt/format.h>

#include <chrono>

#include "taps_sections.hpp"

bool bench::small_shapes() {
    namespace taps = fewest::taps;
    constexpr int most_unproven = 30;
    int shapes = 0;
    int unproven = 0;
    for (const std::string_view name : {"plus", "diagonal", "square", "knight", "lines"}) {
        for (const bool wrap : {false, true}) {
            for (int colours = 2; colours <= 6 && !(wrap && name == "lines"); ++colours) {
                for (int length = 3; length <= 16; ++length, ++shapes) {
                    const taps::Board board =
                        scrambled(taps::Board(length, length, {taps::Pattern(name), wrap, taps::Goal::white, colours}));
                    const fewest::Result result = solve(board, {.time_limit = std::chrono::seconds(1)});
                    if (result.status == fewest::Status::optimal) continue;
                    ++unproven;
                    fmt::print("  {}{}, {} colours, {}x{}: {} to {}, of {} solutions\n", name, wrap ? " torus" : "",
                               colours, length, length, result.lower_bound, result.count,
                               taps::QuietPatterns(board).solutions());
                }
            }
        }
    }
    fmt::print("  {} of {} shapes unproven after a second on one thread (target {})\n", unproven, shapes,
               most_unproven);
    return unproven <= most_unproven;
}

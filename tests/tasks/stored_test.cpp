// Checkpoints that a release wrote must open in every later one. Never change the files: add a folder.
#include <gtest/gtest.h>

#include <fewest/fewest.hpp>

#include "tasks/support.hpp"

namespace fewest::tasks::test {
namespace {

// Each NAME.checkpoint has a level in NAME.json. With no time at all, the bounds can only come from the file.
template <class Level>
void expect_stored(const std::string& name, Level (*parse_level)(std::string_view), Progress bounds,
                   std::int64_t minimum) {
    const std::string path = FEWEST_SOURCE_DIR "/tests/tasks/stored/" + name;
    const Level level = parse_level(ScratchFile::read(path + ".json"));
    const ScratchFile file;
    file.write(ScratchFile::read(path + ".checkpoint"));
    const Result opened = solve(level.board, {.time_limit = std::chrono::seconds(0), .checkpoint = file.path()});
    EXPECT_GE(opened.lower_bound, bounds.lower_bound);
    EXPECT_LE(opened.count, bounds.count);
    const Result finished = solve(level.board, {.checkpoint = file.path()});
    EXPECT_EQ(finished.count, minimum);
    EXPECT_EQ(finished.lower_bound, minimum);
}

TEST(StoredCheckpoints, OpenAndLeadToTheMinimum) {
    const auto taps_level = +[](std::string_view text) { return taps::parse_level(text); };
    const auto removals_level = +[](std::string_view text) { return removals::parse_level(text); };
    expect_stored("1.1/pairs", taps_level, {632, 642}, 642);
    expect_stored("1.1/transform", taps_level, {5, 70}, 70);
    expect_stored("1.1/branching", removals_level, {205, 207}, 207);
    expect_stored("1.2/bitsets", removals_level, {133, 136}, 136);
    expect_stored("1.2/strips", removals_level, {943, 944}, 944);
    expect_stored("1.2/scan", taps_level, {12, 250}, 218);
}

}  // namespace
}  // namespace fewest::tasks::test

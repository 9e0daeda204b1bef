#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>
#include <tuple>

#include <fewest/grid.hpp>

#include "core/random.hpp"
#include "core/watch.hpp"

namespace fewest {

TEST(Grid, HoldsWhatWasSetAtEveryWordBoundary) {
    Random random(1);
    for (const int rows : {1, 16, 17}) {
        for (const int columns : {1, 63, 64, 65}) {
            Grid grid(rows, columns);
            std::vector<std::string> plain(rows, std::string(columns, '.'));
            for (int step = 0; step < 300; ++step) {
                const int row = random.below(rows);
                const int column = random.below(columns);
                grid.set(row, column, step % 3 != 0);
                plain[row][column] = step % 3 != 0 ? 'X' : '.';
                ASSERT_EQ(grid.at(row, column), step % 3 != 0);
            }
            std::int64_t marked = 0;
            for (int row = 0; row < rows; ++row) {
                EXPECT_EQ(grid.row_text(row), plain[row]);
                marked += std::count(plain[row].begin(), plain[row].end(), 'X');
            }
            EXPECT_EQ(grid.count(), marked);
            Grid copy = grid;
            EXPECT_EQ(copy, grid);
            copy.set(rows - 1, columns - 1, !grid.at(rows - 1, columns - 1));
            EXPECT_NE(copy, grid);
        }
    }
}

TEST(Grid, RefusesSquaresOffIt) {
    EXPECT_THROW(Grid(-1, 1), std::invalid_argument);
    EXPECT_THROW(Grid(2, 3).set(2, 0), std::out_of_range);
    EXPECT_THROW(std::ignore = Grid(2, 3).at(0, 3), std::out_of_range);
    EXPECT_TRUE(Grid().empty());
}

TEST(Random, IsSplitMix64) {
    Random random(0);
    EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
    EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Watch, KeepsTheBestBoundsAndTheFirstReason) {
    Progress seen;
    const Options options{.progress = [&](const Progress& progress) { seen = progress; }};
    Watch watch(options);
    watch.report(3, 10);
    watch.report(2, 8);
    EXPECT_FALSE(watch.poll());
    EXPECT_EQ(seen.lower_bound, 3);
    EXPECT_EQ(seen.count, 8);
    watch.stop(StopReason::memory_limit);
    watch.stop(StopReason::requested);
    EXPECT_TRUE(watch.poll());
    EXPECT_EQ(watch.reason(), StopReason::memory_limit);
}

TEST(Watch, ThreadsAreStoppedByACallbackThatRunsOnlyOnTheCaller) {
    const auto caller = std::this_thread::get_id();
    std::atomic<int> strays = 0;
    const Options options{.stop = [&] {
        strays += static_cast<int>(std::this_thread::get_id() != caller);
        return true;
    }};
    Watch watch(options);
    watch.run_workers(3, [&](int worker) {
        while (worker > 0 && !watch.poll()) std::this_thread::yield();
    });
    EXPECT_EQ(watch.reason(), StopReason::requested);
    EXPECT_EQ(strays, 0);
}

TEST(Watch, ThreadsHandTheirExceptionsToTheCaller) {
    const Options options;
    Watch watch(options);
    const auto work = [&](int worker) {
        if (worker == 1) throw std::runtime_error("from a worker");
        while (!watch.poll()) std::this_thread::yield();
    };
    EXPECT_THROW(watch.run_workers(3, work), std::runtime_error);
}

}  // namespace fewest

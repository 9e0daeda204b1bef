#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <fstream>
#include <new>
#include <stdexcept>
#include <tuple>

#include <fewest/grid.hpp>

#include <fewest/whole_file.hpp>

#include "core/big_count.hpp"
#include "core/control_group.hpp"
#include "core/memory.hpp"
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

TEST(BigCount, DrawsEvenlyBelowABoundOfAnySize) {
    Random random(1);
    for (const unsigned shift : {0U, 62U, 63U, 64U, 200U}) {
        std::array<int, 3> thirds{};
        for (int draw = 0; draw < 3000; ++draw)
            ++thirds.at(static_cast<int>(uniform_below(BigCount(3) << shift, random) >> shift));
        for (const int drawn : thirds) EXPECT_NEAR(drawn, 1000, 100);
    }
}

TEST(Memory, IsTheLeastLimitOfTheGroupAndThoseAboveIt) {
    const std::string root = ::testing::TempDir() + "fewest-groups-" + std::to_string(getpid());
    const auto put = [&](const char* file, const char* text) {
        const std::filesystem::path path = root + file;
        std::filesystem::create_directories(path.parent_path());
        std::ofstream(path) << text;
    };
    EXPECT_EQ(control_group_memory(root), std::nullopt);
    put("/proc/self/cgroup", "0::/jobs/mine\n");
    put("/sys/fs/cgroup/jobs/mine/memory.max", "max\n");
    put("/sys/fs/cgroup/jobs/memory.max", "5000\n");
    put("/sys/fs/cgroup/memory.max", "9000\n");
    EXPECT_EQ(control_group_memory(root), 5000);
    put("/sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
    EXPECT_EQ(control_group_cores(root), std::nullopt);
    put("/sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    EXPECT_EQ(control_group_cores(root), 3);
    put("/proc/self/cgroup", "6:cpuset:/third\n5:cpu,cpuacct:/other\n4:memory:/old\n");
    put("/sys/fs/cgroup/memory/old/memory.limit_in_bytes", "700\n");
    EXPECT_EQ(control_group_memory(root), 700);
    put("/sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "-1\n");
    put("/sys/fs/cgroup/cpu/other/cpu.cfs_period_us", "100000\n");
    EXPECT_EQ(control_group_cores(root), std::nullopt);
    put("/sys/fs/cgroup/cpu/other/cpu.cfs_quota_us", "200000\n");
    EXPECT_EQ(control_group_cores(root), 2);
    EXPECT_GE(default_threads(), 1);
    std::filesystem::remove_all(root);
}

TEST(WholeFile, AppearsOnlyOnCommitAndClearsAwayAnAbandonedDraft) {
    const std::string path = testing::TempDir() + "fewest-whole-" + std::to_string(getpid());
    const auto contents = [&] { return std::string(std::istreambuf_iterator(std::ifstream(path).rdbuf()), {}); };
    const std::string abandoned = WholeFile(path).draft();
    EXPECT_FALSE(std::filesystem::exists(abandoned));
    std::ofstream(abandoned) << "left by a crash";

    WholeFile first(path);
    WholeFile second(path);
    first.write("first");
    second.write("second");
    EXPECT_FALSE(std::filesystem::exists(path));
    first.commit();
    EXPECT_EQ(contents(), "first");
    second.commit(false);
    EXPECT_EQ(contents(), "second");
    EXPECT_FALSE(std::filesystem::exists(abandoned));
    std::filesystem::remove(path);
}

TEST(Watch, RefusesBoundsThatCross) {
    const Options options;
    Watch watch(options);
    watch.report(3, 10);
    EXPECT_THROW(watch.report(0, 2), std::logic_error);
}

TEST(Watch, ThreadsThatRunOutOfMemoryStopTheSearch) {
    const Options options;
    Watch watch(options);
    watch.run_workers(2, [](int worker) {
        if (worker == 1) throw std::bad_alloc();
    });
    EXPECT_EQ(watch.reason_for(Ending::stopped), StopReason::memory_limit);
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

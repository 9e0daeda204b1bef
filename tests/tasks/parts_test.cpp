// Bytes, sets of tasks, batches and the checkpoint file.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <limits>

#include "tasks/batch.hpp"
#include "tasks/support.hpp"

namespace fewest::tasks::test {
namespace {

TEST(Bytes, ComeBackAsTheyWentAndRefuseToEndEarly) {
    using Limits = std::numeric_limits<std::int64_t>;
    const std::vector<std::int64_t> numbers{0, -1, 63, 64, -65, Limits::min(), Limits::max()};
    const std::string bytes = Packer().numbers(numbers).text("ab").number(~std::uint64_t{0}).take();
    const auto read = [&](std::string_view some) {
        Unpacker unpacker(some);
        return unpacker.numbers<std::int64_t>() == numbers && unpacker.text() == "ab" && ~unpacker.number() == 0 &&
               unpacker.at_end();
    };
    EXPECT_TRUE(read(bytes));
    for (std::size_t size = 0; size < bytes.size(); ++size)
        EXPECT_THROW(read(bytes.substr(0, size)), std::invalid_argument);
}

TEST(TaskSet, AgreesWithAListOfFlags) {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<bool> flags(30);
        TaskSet set;
        for (int step = 0; step < 25; ++step) {
            const int start = random.below(30);
            const auto first = std::find(flags.begin() + start, flags.end(), false);
            const auto end = std::find(first, flags.end(), true);
            Range gap = set.first_gap({static_cast<std::uint64_t>(start), 30});
            ASSERT_EQ(gap.first, static_cast<std::uint64_t>(first - flags.begin()));
            ASSERT_EQ(gap.end, static_cast<std::uint64_t>(end - flags.begin()));
            if (first == end) continue;
            gap.end = std::min(gap.end, gap.first + 1 + random.below(3));
            set.add(gap);
            std::fill_n(first, gap.size(), true);
            EXPECT_THROW(set.add(gap), std::logic_error);

            Packer packer;
            set.write(packer);
            const std::string bytes = packer.take();
            Unpacker unpacker(bytes);
            set.read(unpacker);
            ASSERT_EQ(set.size(), static_cast<std::uint64_t>(std::count(flags.begin(), flags.end(), true)));
        }
    }
}

TEST(Threads, RunEachTaskThatIsNotDoneAndCountNoneThatStopped) {
    std::vector<std::atomic<int>> runs(100);
    std::uint64_t failing = 70;
    Batch batch{.size = 100, .seconds = 1};
    batch.make_runner = [&] {
        return [&](std::uint64_t task) {
            if (task == failing) return Ending::stopped;
            ++runs[task];
            return Ending::finished;
        };
    };
    const Options options{.threads = 3};
    Watch watch(options);
    TaskSet done;
    done.add({10, 20});
    EXPECT_EQ(run(batch, done, watch), Ending::stopped);
    failing = 100;
    EXPECT_EQ(run(batch, done, watch), Ending::finished);
    for (int task = 0; task < 100; ++task) EXPECT_EQ(runs[task], task / 10 == 1 ? 0 : 1);
}

TEST(CheckpointFile, IsRefusedAndLeftAloneAfterAnyDamage) {
    const ScratchFile file;
    EXPECT_TRUE(CheckpointFile(file.path(), 7).read().empty());
    const Pages pages{{"a", "first"}, {"b", std::string(200, '\0')}};
    CheckpointFile(file.path(), 7).write(pages);
    EXPECT_EQ(CheckpointFile(file.path(), 7).read(), pages);
    EXPECT_THROW((void)CheckpointFile(file.path(), 8).read(), std::invalid_argument);

    const std::string whole = file.read();
    for (std::size_t place = 0; place < whole.size(); ++place) {
        std::string flipped = whole;
        flipped[place] ^= 1;
        for (const std::string& damaged : {flipped, whole.substr(0, std::max<std::size_t>(place, 1)), whole + 'x'}) {
            file.write(damaged);
            EXPECT_THROW((void)CheckpointFile(file.path(), 7).read(), std::invalid_argument);
            EXPECT_EQ(file.read(), damaged);
        }
    }
    EXPECT_THROW(CheckpointFile(file.path() + "/below", 7), std::system_error);
}

TEST(CheckpointFile, ServesOneSearchAtATime) {
    const ScratchFile file;
    {
        CheckpointFile first(file.path(), 7);
        for (int saves = 0; saves < 3; ++saves) {
            EXPECT_THROW(CheckpointFile(file.path(), 7), std::invalid_argument);
            first.write({{"saves", std::to_string(saves)}});
        }
    }
    EXPECT_EQ(CheckpointFile(file.path(), 7).read().at("saves"), "2");
}

TEST(Session, SavesWhenTheUsersCodeThrows) {
    const auto fail = [](const auto&...) -> bool { throw std::range_error("the user's"); };
    struct Broken final : Cluster {
        int slots() override { return 1; }
        void share(const std::string& /*tables*/) override {}
        void submit(std::uint64_t /*ticket*/, const std::string& /*task*/) override {}
        std::vector<Reply> collect() override { throw std::range_error("the cluster's"); }
    } cluster;
    const Batch batch{
        .size = 1, .seconds = 1, .tables_name = 1, .tables = [](Packer&) {}, .plan = [](Range, Packer&) {}};
    for (Options options : {Options{.stop = fail}, {.progress = fail}, {.on_better = fail}, {}}) {
        const ScratchFile file;
        options.checkpoint = file.path();
        options.cluster = &cluster;
        {
            Session session(options, [] { return "board"; });
            const OpenPage page(Journal(session) / "work", [] { return "half done"; });
            Watch watch(session.options());
            watch.show_with([] { return Result(); });
            watch.report(0, 1);
            TaskSet done;
            EXPECT_THROW((void)run(batch, done, watch, &session), std::range_error);
        }
        Session resumed(options, [] { return "board"; });
        EXPECT_EQ((Journal(resumed) / "work").read(), "half done");
    }
}

TEST(Worker, RefusesTablesOfAnotherRelease) {
    EXPECT_THROW(Worker{""}, std::invalid_argument);
    EXPECT_THROW(Worker{Packer().number(tables_version + 1).take()}, std::invalid_argument);
}

}  // namespace
}  // namespace fewest::tasks::test

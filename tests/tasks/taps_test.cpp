// A taps search that is cut into slices, killed or spread over a cluster must miss no solution.
#include <gtest/gtest.h>

#include <set>

#include "gf2/forced.hpp"
#include "taps/plain.hpp"
#include "tasks/support.hpp"

namespace fewest::tasks::test {
namespace {

using taps::Board;

// Only the long methods are left, and no brief one finds the best solution for them.
struct LongMethods {
    gf2::test::SmallScale small{};
    Retuned<int> pairs{gf2::fewest_to_pair, 12};
    Retuned<std::uint64_t> brief{gf2::brief_work, 0};
    Retuned<double> sending{seconds_worth_sending, 0.0};
    Retuned<double> parcel{seconds_a_parcel, 6e-8};
};

// Its own mirror image both ways.
Board mirrored(Board board, Random& random) {
    for (int tile = 0; tile < 100; ++tile) {
        const int row = random.below(board.rows() / 2);
        const int column = random.below(board.columns() / 2);
        for (const int own_row : {row, board.rows() - 1 - row}) {
            for (const int own_column : {column, board.columns() - 1 - column}) board.tap(own_row, own_column);
        }
    }
    return board;
}

// For the pair search, the transform, several parts and goals, and symmetries.
std::vector<Board> long_boards(Random& random) {
    using taps::test::scrambled;
    return {scrambled(Board(19, 19), random),
            scrambled(Board(30, 30, {.goal = taps::Goal::either}), random),
            scrambled(Board(7, 7, {.pattern = taps::Pattern("lines")}), random),
            scrambled(Board(23, 23, {.pattern = taps::Pattern("diagonal"), .goal = taps::Goal::either}), random),
            mirrored(Board(19, 19), random),
            mirrored(Board(17, 17, {.wrap = true}), random)};
}

// Returns the number of slices. Each starts from the bounds of the one before.
// Some tasks take many polls, so a slice that saved nothing new is followed by a longer one.
int expect_proof_in_slices(const Board& board, std::int64_t minimum, int polls_a_slice, Options options) {
    const ScratchFile file;
    options.checkpoint = file.path();
    const int most_threads = options.threads;
    Result before{.count = std::int64_t{1} << 40};
    std::set<std::string> saved;
    for (int slice = 1, length = polls_a_slice; length < 2000; ++slice) {
        int polls = 0;
        options.threads = 1 + slice % most_threads;
        options.stop = [&] { return ++polls > length; };
        const Result result = solve(board, options);
        EXPECT_TRUE(before.lower_bound <= result.lower_bound && result.lower_bound <= minimum &&
                    result.count <= before.count);
        if (result.status == Status::optimal) return slice;
        before = result;
        length = saved.insert(file.read()).second ? polls_a_slice : 2 * length;
    }
    ADD_FAILURE() << "the slices make no progress";
    return 0;
}

TEST(Checkpoints, ProveTheMinimumInSlicesOfAFewPolls) {
    Random random(1);
    int slices = 0;
    for (int round = 0; round < 6; ++round) {
        for (const Board& board : long_boards(random)) {
            if (board.rules().wrap && round % 3 != 0) continue;
            const std::int64_t minimum = solve(board).count;
            const LongMethods methods;
            slices += expect_proof_in_slices(board, minimum, 2 + 3 * round, {});
        }
    }
    EXPECT_GT(slices, 500);
}

TEST(Threads, MayChangeBetweenSlices) {
    Random random(2);
    for (const Board& board : long_boards(random)) {
        const std::int64_t minimum = solve(board).count;
        const LongMethods methods;
        expect_proof_in_slices(board, minimum, 8, {.threads = 3});
    }
}

// With a save at every poll, the file is at each moment what a kill would leave.
TEST(Checkpoints, GoOnFromEveryPoll) {
    Random random(3);
    for (const Board& board : long_boards(random)) {
        if (board.rows() > 19) continue;
        const std::int64_t minimum = solve(board).count;
        const LongMethods methods;
        const ScratchFile file;
        std::set<std::string> moments;
        {
            const Retuned always(seconds_between_saves, 0.0);
            const auto keep = [&] {
                moments.insert(file.read());
                return false;
            };
            EXPECT_EQ(solve(board, {.stop = keep, .checkpoint = file.path()}).count, minimum);
        }
        EXPECT_GT(moments.size(), 10U);
        for (const std::string& moment : moments) {
            file.write(moment);
            const Result result = solve(board, {.checkpoint = file.path()});
            ASSERT_EQ(result.count, minimum);
            ASSERT_EQ(result.lower_bound, minimum);
        }
    }
}

TEST(Checkpoints, ThatWereBegunWithoutSymmetriesGoOnWithout) {
    Random random(7);
    const Board board = mirrored(Board(17, 17, {.wrap = true}), random);
    const std::int64_t minimum = solve(board).count;
    const LongMethods methods;
    for (const int fewest : {0, 64}) {
        const ScratchFile file;
        int polls = 0;
        const Options slice{.stop = [&] { return ++polls % 60 == 0; }, .checkpoint = file.path()};
        {
            const Retuned at_first(gf2::fewest_to_fold, fewest);
            ASSERT_EQ(solve(board, slice).status, Status::stopped);
        }
        EXPECT_EQ(solve(board, {.checkpoint = file.path()}).lower_bound, minimum);
        EXPECT_EQ(file.read().find("folds") != std::string::npos, fewest == 0);
    }
}

TEST(Checkpoints, BelongToOneBoardAndItsRules) {
    const ScratchFile file;
    std::vector<Board> boards(4, Board(2, 2));
    boards[1].set(0, 0, taps::Tile::black);
    boards[2].set(0, 0, taps::Tile::hole);
    boards[3].set_weights({1, 2, 3, 4});
    for (const taps::Rules& rules : {taps::Rules{.wrap = true}, taps::Rules{.goal = taps::Goal::either},
                                     taps::Rules{.colours = 3}, taps::Rules{.pattern = taps::Pattern("square")}}) {
        boards.emplace_back(2, 2, rules);
    }
    for (const Board& owner : boards) {
        file.remove();
        (void)solve(owner, {.checkpoint = file.path()});
        const std::string saved = file.read();
        for (const Board& board : boards) {
            if (board == owner) continue;
            EXPECT_THROW((void)solve(board, {.checkpoint = file.path()}), std::invalid_argument);
            EXPECT_EQ(file.read(), saved);
        }
    }
}

TEST(Checkpoints, KeepTheBestSolutionOfOtherMethods) {
    Random random(4);
    const ScratchFile file;
    const Board board = taps::test::scrambled(Board(17, 17, {.colours = 3}), random);
    const Result first = solve(board, {.checkpoint = file.path()});
    const Result again = solve(board, {.time_limit = std::chrono::seconds(0), .checkpoint = file.path()});
    EXPECT_EQ(again.status, Status::optimal);
    EXPECT_EQ(again.digits, first.digits);
}

TEST(Clusters, LoseNothingToLostRepeatedAndReorderedTasks) {
    Random random(5);
    for (int round = 0; round < 6; ++round) {
        for (const Board& board : long_boards(random)) {
            const std::int64_t minimum = solve(board).count;
            const LongMethods methods;
            UnrulyCluster cluster(round);
            const Result result = solve(board, {.cluster = &cluster});
            EXPECT_EQ(result.count, minimum);
            EXPECT_EQ(result.lower_bound, minimum);
            EXPECT_GE(cluster.submitted, cluster.shared);
            EXPECT_GT(cluster.shared, 0);
        }
    }
}

TEST(Clusters, ShareACheckpointWithASingleMachine) {
    Random random(6);
    for (const Board& board : long_boards(random)) {
        const std::int64_t minimum = solve(board).count;
        const LongMethods methods;
        const ScratchFile file;
        Result result;
        for (int slice = 0; result.status != Status::optimal; ++slice) {
            ASSERT_LT(slice, 1000);
            UnrulyCluster cluster(slice);
            int polls = 0;
            result = solve(board, {.stop = [&] { return ++polls > 10 + slice; },
                                   .checkpoint = file.path(),
                                   .cluster = slice % 2 == 0 ? &cluster : nullptr});
            ASSERT_LE(result.lower_bound, minimum);
        }
    }
}

}  // namespace
}  // namespace fewest::tasks::test

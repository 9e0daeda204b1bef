// Searches that go on from a checkpoint, or run on a cluster.
#include <gtest/gtest.h>

#include "graph/pricing/node_solver.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/pricing/remote_branching.hpp"
#include "graph/samples.hpp"
#include "graph/strips/strip_search.hpp"
#include "tasks/support.hpp"

namespace fewest::graph::samples {
namespace {

Graph branchy_graph(Random& random, int trial) {
    return maybe_weighted(random_graph(random, 42, 7, 7, 12 + trial % 10, 4 + trial % 3 * 8), random);
}

// Nothing but the branching finds the best set, so a node that is lost shows as a false bound.
void search_from_record(const Graph& graph, const Options& options, Incumbent& best) {
    tasks::Session session(options, [] { return std::string("a graph"); });
    Watch watch(session.options());
    Meter meter(watch, &session);
    Record record(graph, best, meter);
    PricedSearch(graph, &record).run(best, std::int64_t{1} << 40, meter);
    record.close();
    session.save();
}

// One graph may lie on a board twice, with its vertices in another order. Without edges, any use of the strips shows.
void expect_unused_in_another_order(const Record& record, const Graph& graph, tasks::Session& session) {
    Graph turned;
    turned.edges = Lists::gather(graph.size(), [](auto) {});
    turned.points.assign(graph.points.rbegin(), graph.points.rend());
    Bench bench;
    Meter meter(bench.watch, &session);
    Incumbent best(turned);
    Record copy(turned, best, meter);
    copy.round = record.round;
    copy.joined_strips = record.joined_strips;
    StripSearch(turned, meter, 2, &copy).widen(best, 1 << 28, meter);
    EXPECT_EQ(best.bound(), turned.size());
}

}  // namespace

TEST(Decisions, HoldEverySetThatTheSearchHasNotSeen) {
    Random random(1);
    const Retuned word_size(word_search_size, 0);
    for (int trial = 0; trial < 150; ++trial) {
        const Graph graph = branchy_graph(random, trial);
        Bench bench;
        const Program root = program_of(graph, bench.meter);
        Incumbent best(graph);
        std::vector<Decisions> nodes{decisions_of(root)};
        for (Ending ending = Ending::paused; ending == Ending::paused;) {
            tasks::Packer packer;
            write_nodes(nodes, packer);
            const std::string bytes = packer.take();
            tasks::Unpacker unpacker(bytes);
            Branching branching(root, 0, read_nodes(unpacker, graph));
            ending = branching.run(best, 0, bench.meter);
            nodes = branching.open_nodes();
        }
        expect_proven(graph, best, plain_best(graph));
    }
}

TEST(Record, ThreadsOfAnyNumberGoOnFromAStopOrACrashAtAnyPoll) {
    Random random(2);
    const Retuned word_size(word_search_size, 0);
    const Retuned always(poll_interval, 0);
    const Retuned always_threaded(least_threaded_work, 0);
    const Retuned always_noted(work_between_notes, 1);
    const Retuned always_saved(tasks::seconds_between_saves, 0);
    int resumed = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const Graph graph = branchy_graph(random, trial);
        const Worth optimum = plain_best(graph);
        const tasks::test::ScratchFile file;
        for (int slice = 0, last_poll = 0;; ++slice, last_poll += 1 + last_poll / 3) {
            int polls = 0;
            std::string at_crash;
            const auto stop = [&] {
                if (polls == last_poll) at_crash = file.read();
                return polls++ >= last_poll;
            };
            // Half of the trials keep to one thread, so that they surely stop amid the branching.
            const int threads = trial % 2 == 0 ? 1 : 1 + slice % 3;
            Incumbent best(graph);
            search_from_record(graph, {.threads = threads, .stop = stop, .checkpoint = file.path()}, best);
            ASSERT_GE(best.bound(), optimum);
            if (best.proven()) break;
            if (slice % 2 == 0) file.write(at_crash);
            resumed += static_cast<int>(trial % 2 == 0 && file.read().size() > 120);
        }
        Incumbent best(graph);
        search_from_record(graph, {.stop = [] { return true; }, .checkpoint = file.path()}, best);
        expect_proven(graph, best, optimum);
    }
    EXPECT_GT(resumed, 0);
}

TEST(Record, StripsFinishInSlicesShorterThanARound) {
    Random random(4);
    const Retuned always(poll_interval, 0);
    int with_joined_strips = 0;
    for (int trial = 0; trial < 10; ++trial) {
        const Graph graph = random_graph(random, 144, 12, 2, 25);
        Worth optimum = 0;
        int polls = 0;
        const auto is_proven_within = [&](int most_polls, const std::string& checkpoint, bool turns) {
            polls = 0;
            const Options options{.stop = [&] { return ++polls > most_polls; }, .checkpoint = checkpoint};
            tasks::Session session(options, [] { return std::string("a graph"); });
            Watch watch(session.options());
            Meter meter(watch, &session);
            Incumbent best(graph);
            Record record(graph, best, meter);
            with_joined_strips += static_cast<int>(!record.joined_strips.empty());
            if (turns && !record.joined_strips.empty()) expect_unused_in_another_order(record, graph, session);
            StripSearch strips(graph, meter, 2, &record);
            while (!best.proven() && !meter.stopped()) strips.widen(best, 1 << 28, meter);
            record.close();
            session.save();
            EXPECT_TRUE(is_independent(graph, best.set()));
            EXPECT_GE(best.bound(), optimum);
            optimum = std::max(optimum, best.worth());
            return best.proven();
        };
        ASSERT_TRUE(is_proven_within(1 << 30, "", false));
        // A slice must have room to build the first strips and take one step.
        const int slice = std::max(polls / 4, 4500);
        const tasks::test::ScratchFile file;
        int slices = 1;
        while (slices < 20 && !is_proven_within(slice, file.path(), trial % 2 == 1)) ++slices;
        EXPECT_LT(slices, 20);
    }
    EXPECT_GT(with_joined_strips, 3);
}

TEST(RemoteBranching, SurvivesTasksThatAreLostRepeatedReorderedOrStopped) {
    Random random(3);
    const Retuned word_size(word_search_size, 0);
    const Retuned short_tasks(work_of_a_task, 2000);
    int submitted = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Graph graph = branchy_graph(random, trial);
        tasks::test::UnrulyCluster cluster(trial);
        int polls = 0;
        const Options options{.stop = [&] { return polls < 30 ? ++polls % 7 == 0 : false; }, .cluster = &cluster};
        tasks::Session session(options, nullptr);
        Bench bench;
        const Program root = program_of(graph, bench.meter);
        Incumbent best(graph);
        Branching branching(root, 0);
        for (Ending ending = Ending::paused; ending != Ending::finished;) {
            Watch watch(options);
            Meter meter(watch, &session);
            ending = branching.run(best, 1 << 20, meter);
        }
        expect_proven(graph, best, plain_best(graph));
        EXPECT_EQ(cluster.shared, 1);
        submitted += cluster.submitted;
    }
    EXPECT_GT(submitted, 300);
}

}  // namespace fewest::graph::samples

#include "graph/pricing/remote_branching.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "graph/pricing/branching.hpp"
#include "graph/stored.hpp"

namespace fewest::graph {
namespace {

// Prices and values only propose, so they may be rounded on the way.
constexpr float steps_of_a_float = 1 << 20;

int rounded(float number) { return std::abs(number) < 1000 ? static_cast<int>(number * steps_of_a_float) : 0; }

void write_program(const Program& program, tasks::Packer& tables) {
    tables.numbers(program.names).number(program.rows.size());
    for (const float value : program.values) tables.number(rounded(value));
    for (const Row& row : program.rows) {
        tables.numbers(program.members_of(row))
            .number(row.limit)
            .number(row.gate)
            .number(rounded(row.price))
            .number(row.is_equation);
    }
}

Program read_program(tasks::Unpacker& tables, const Graph& graph) {
    Program program;
    program.graph = &graph;
    program.scale = scale_of(graph);
    program.vertices = graph.size();
    program.names = read_indices(tables, graph.size() + graph.lines());
    const std::size_t rows = tables.length();
    const auto read_float = [&] { return static_cast<float>(tables.number<int>()) / steps_of_a_float; };
    std::generate_n(std::back_inserter(program.values), program.variables(), read_float);
    while (program.rows.size() < rows) {
        Row& row = program.add_row(read_indices(tables, program.variables()));
        row.limit = tables.number<int>();
        row.gate = tables.number<int>();
        row.price = read_float();
        row.is_equation = tables.number<bool>();
        tasks::Unpacker::require(row.gate >= no_gate && row.gate < program.variables());
    }
    tasks::Unpacker::require(program.variables() >= graph.size());
    return program;
}

class BranchingWorker final : public Worker::Kind {
public:
    explicit BranchingWorker(tasks::Unpacker& tables)
        : graph_(read_graph(tables)), root_(read_program(tables, graph_)) {}

    void run(tasks::Range tasks, tasks::Unpacker& plan, tasks::Packer& answer) override {
        const auto target = plan.number<Worth>();
        const auto work = plan.number<std::int64_t>();
        const Options options;
        Watch watch(options);
        Meter meter(watch);
        for (std::uint64_t task = tasks.first; task < tasks.end; ++task) {
            // Its bound speaks of these nodes alone, and is not sent back.
            Incumbent best(graph_);
            Branching branching(root_, target, read_nodes(plan, graph_));
            branching.run(best, work, meter);
            write_nodes(branching.open_nodes(), answer.numbers(best.set()));
        }
    }

private:
    Graph graph_;
    Program root_;
};

}  // namespace

bool is_worth_sending(std::int64_t work, const Meter& meter) {
    return meter.session() != nullptr && meter.session()->options().cluster != nullptr && work >= work_of_a_task();
}

void branch_on_cluster(const Question& question, std::vector<Decisions>& nodes, Incumbent& best, Meter& meter) {
    // The round ends when its last task does, and with this many the wait is a small part of it.
    constexpr std::size_t tasks_a_slot = 8;
    const Graph& graph = *question.root->graph;
    const auto slots = static_cast<std::size_t>(std::max(1, meter.session()->options().cluster->slots()));
    std::vector<std::vector<Decisions>> shares(std::min(nodes.size(), tasks_a_slot * slots));
    for (std::size_t node = 0; node < nodes.size(); ++node) shares[node % shares.size()].push_back(nodes[node]);

    tasks::Batch batch{.size = shares.size(),
                       .seconds = static_cast<double>(shares.size()) *
                                  std::max(tasks::seconds_a_parcel(), 2 * tasks::seconds_worth_sending()),
                       .kind = tasks::Kind::branching,
                       .tables_name = question.tables_name};
    batch.tables = [&](tasks::Packer& tables) {
        write_graph(graph, tables);
        write_program(*question.root, tables);
    };
    batch.plan = [&](tasks::Range tasks, tasks::Packer& plan) {
        plan.number(std::max(question.target, best.worth() + 1)).number(work_of_a_task());
        for (std::uint64_t task = tasks.first; task < tasks.end; ++task) write_nodes(shares[task], plan);
    };
    batch.merge = [&](tasks::Range tasks, tasks::Unpacker& answer) {
        for (std::uint64_t task = tasks.first; task < tasks.end; ++task) {
            best.offer(read_indices(answer, graph.size()));
            shares[task] = read_nodes(answer, graph);
        }
    };
    tasks::TaskSet done;
    if (shares.empty()) return;
    if (tasks::run(batch, done, meter.watch(), meter.session()) == Ending::finished) {
        meter.spend(work_of_a_task() * static_cast<std::int64_t>((shares.size() + slots - 1) / slots));
    }

    nodes.clear();
    for (std::vector<Decisions>& share : shares) std::move(share.begin(), share.end(), std::back_inserter(nodes));
    // Deep nodes are searched first, which keeps the list short. Dealing in this order also evens out the shares.
    std::stable_sort(nodes.begin(), nodes.end(),
                     [](const Decisions& a, const Decisions& b) { return a.open.size() > b.open.size(); });
}

std::unique_ptr<Worker::Kind> branching_worker(tasks::Unpacker& tables) {
    return std::make_unique<BranchingWorker>(tables);
}

}  // namespace fewest::graph

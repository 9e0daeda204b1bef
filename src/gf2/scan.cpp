#include "gf2/scan.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace fewest::gf2 {
namespace {

constexpr double seconds_an_entry = 1e-10;

class ScanWorker final : public Worker::Kind {
public:
    explicit ScanWorker(tasks::Unpacker& tables)
        : task_bits_(tables.number<int>()),
          tally_(read_tally(tables)),
          transform_(make_transform(tally_, task_bits_, ~std::uint64_t{0})) {}

    void run(tasks::Range tasks, tasks::Unpacker& plan, tasks::Packer& answer) override {
        auto limit = plan.number<std::int64_t>();
        const auto only_records = plan.number<bool>();
        const auto take = [&](std::span<const Weighed> light) {
            for (const Weighed& entry : light) {
                answer.number(entry.choice).number(entry.weight);
                if (only_records) limit = std::min(limit, entry.weight);
            }
        };
        const Scan scan{[&] { return limit; }, take, only_records};
        const auto run_task = transform_->make_runner(scan);
        for (Word task = tasks.first; task < tasks.end; ++task) run_task(task);
    }

private:
    int task_bits_;
    Tally tally_;
    std::unique_ptr<Transform> transform_;
};

}  // namespace

Ending scan_weights(const Tally& tally, const Scan& scan, Watch& watch, ScanTasks& tasks) {
    const std::uint64_t bytes = watch.memory_limit() / 16;
    const std::unique_ptr<Transform> transform = make_transform(tally, transform_task_bits(), bytes);
    tasks::Batch batch{
        .size = Word{1} << std::max(0, tally.dimension - transform_task_bits()),
        .seconds = std::ldexp(seconds_an_entry, tally.dimension),
        .most_threads = static_cast<int>(std::min<std::uint64_t>(bytes / transform->table_bytes(), watch.threads())),
        .kind = tasks::Kind::scan,
        .tables_name = tasks::new_tables_name()};
    if (tasks.last) batch.work_after = 0;
    batch.make_runner = [&] {
        return [run_task = transform->make_runner(scan)](Word task) {
            run_task(task);
            return Ending::finished;
        };
    };
    batch.tables = [&](tasks::Packer& tables) { write_tally(tally, tables.number(transform_task_bits())); };
    batch.plan = [&](tasks::Range, tasks::Packer& plan) { plan.number(scan.limit()).number(scan.only_records); };
    batch.merge = [&](tasks::Range, tasks::Unpacker& answer) {
        std::vector<Weighed> light;
        while (!answer.at_end()) light.push_back({answer.number(), answer.number<std::int64_t>()});
        scan.take(light);
    };
    return tasks::run(batch, tasks.done, watch, tasks.session);
}

Ending scan_weights(const Tally& tally, const Scan& scan, Watch& watch) {
    ScanTasks tasks;
    return scan_weights(tally, scan, watch, tasks);
}

std::unique_ptr<Worker::Kind> scan_worker(tasks::Unpacker& tables) { return std::make_unique<ScanWorker>(tables); }

}  // namespace fewest::gf2

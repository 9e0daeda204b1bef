#include "gf2/pairs/records.hpp"

#include <mutex>
#include <vector>

namespace fewest::gf2 {
namespace {

// All that the meaning of a key, a level and a task rests on, besides the page itself.
std::uint64_t fingerprint_of_plan(const Pairing& pairing, Steps& steps) {
    tasks::Packer packer;
    write_pairing(pairing, packer.number(keys_a_task()).number(transform_task_bits()));
    for (const LightList& list : steps.lists()) packer.number(list.weight_at(0)).number(list.weight_at(1));
    for (int index = 0; index < class_count && pairing.has_symmetries(); ++index) {
        packer.number(pairing.leaders[index])
            .number(pairing.images[index].size())
            .number(pairing.foldings[index].fingerprint());
    }
    return tasks::fingerprint(packer.take());
}

void write_with_images(const Pairing& pairing, tasks::Packer& packer) {
    write_pairing(pairing, packer);
    for (int index = 0; index < class_count; ++index) {
        packer.number(pairing.leaders[index]).number(pairing.images[index].size());
        for (const AffineMap& image : pairing.images[index]) {
            packer.number(image(0));
            for (int unit = 0; unit < pairing.tallies[index].dimension; ++unit) packer.number(image(Key{1} << unit));
        }
    }
}

Pairing read_with_images(tasks::Unpacker& unpacker) {
    Pairing pairing = read_pairing(unpacker);
    for (int index = 0; index < class_count; ++index) {
        pairing.leaders[index] = unpacker.number<int>();
        for (std::size_t left = unpacker.length(); left > 0; --left) {
            pairing.images[index].emplace_back(pairing.tallies[index].dimension,
                                               [&](Key) { return unpacker.number(); });
        }
    }
    return pairing;
}

class CrossingWorker final : public Worker::Kind {
public:
    explicit CrossingWorker(tasks::Unpacker& tables) : pairing_(read_with_images(tables)), steps_(pairing_) {
        steps_.read(tables);
    }

    void run(tasks::Range tasks, tasks::Unpacker& plan, tasks::Packer& answer) override {
        const auto step = plan.number<int>();
        const auto chunk = plan.number<std::size_t>();
        Standing standing{.weight = plan.number<std::int64_t>()};
        const Options no_limits;
        Watch watch(no_limits);
        Search search(standing, watch);

        std::vector<Crossing> crossings;
        tasks::Unpacker::require(chunk > 0 && !steps_.plan(step, crossings));
        {
            const std::lock_guard lock(sieves_mutex_);
            ensure(steps_.choose_sieves(crossings, search) == Ending::finished, "a worker that stopped");
        }
        const CrossingTasks crossing(crossings, chunk, pairing_, steps_.lists());
        tasks::Unpacker::require(tasks.end <= crossing.size());
        const auto run_task = crossing.make_runner(search);
        for (std::uint64_t task = tasks.first; task < tasks.end && !search.settled(); ++task) {
            ensure(run_task(task) == Ending::finished || search.settled(), "a worker that stopped");
        }
        answer.number(standing.weight).numbers(standing.choice);
    }

private:
    Pairing pairing_;
    Steps steps_;
    std::mutex sieves_mutex_;
};

}  // namespace

tasks::OpenPage record_pairs(const Pairing& pairing, PairProgress& progress, const Search& search) {
    const tasks::Journal journal = search.journal() / "pairs";
    const std::uint64_t plan = journal.saves() ? fingerprint_of_plan(pairing, progress.steps) : 0;
    const std::string saved = journal.read();
    if (tasks::Unpacker page(saved);
        !saved.empty() && page.number() == plan && search.may_resume_from(page.number<std::int64_t>())) {
        progress.step = page.number<int>();
        tasks::Unpacker tasks(page.text());
        progress.crossed.read(tasks);
        progress.steps.read(page);
    }
    // The target is read after the tasks, so none of them passed over a word below it.
    const auto describe = [&progress, &search, plan] {
        tasks::Packer tasks;
        progress.crossed.write(tasks);
        tasks::Packer page;
        progress.steps.write(page.number(plan).number(search.target()).number(progress.step).text(tasks.take()));
        return page.take();
    };
    return {journal, describe};
}

void share_crossing(tasks::Batch& batch, const Pairing& pairing, const PairProgress& progress, Search& search) {
    batch.kind = tasks::Kind::crossing;
    batch.tables = [&](tasks::Packer& tables) {
        write_with_images(pairing, tables);
        progress.steps.write(tables);
    };
    batch.plan = [&](tasks::Range, tasks::Packer& plan) {
        plan.number(progress.step).number(keys_a_task()).number(search.target());
    };
    batch.merge = [&](tasks::Range, tasks::Unpacker& answer) {
        const auto weight = answer.number<std::int64_t>();
        if (const Bits choice = answer.numbers(); !choice.empty()) search.offer(weight, choice);
    };
}

std::unique_ptr<Worker::Kind> crossing_worker(tasks::Unpacker& tables) {
    return std::make_unique<CrossingWorker>(tables);
}

}  // namespace fewest::gf2

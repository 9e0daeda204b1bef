#include "gf2/pairs/pair_search.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <vector>

#include "gf2/pairs/steps.hpp"
#include "tasks/batch.hpp"

namespace fewest::gf2 {
namespace {

constexpr double seconds_a_candidate = 1e-9;

class PairSearch {
public:
    PairSearch(const Pairing& pairing, Search& search) : pairing_(&pairing), search_(&search), steps_(pairing) {}

    Ending run(double most_candidates) {
        const tasks::Journal journal = search_->journal() / "pairs";
        const std::uint64_t plan = journal.saves() ? fingerprint_of_plan() : 0;
        resume(journal.read(), plan);
        const tasks::OpenPage open(journal, [&] { return describe(plan); });
        Ending ending = list_first_levels();
        while (ending == Ending::finished && !search_->over()) ending = take_step(most_candidates);
        ending = search_->ending(ending);
        open.close(ending == Ending::finished || ending == Ending::out_of_reach);
        return ending;
    }

private:
    static constexpr int no_step = -1;

    Ending list_first_levels() {
        for (int index = 0; index < class_count && step_ == no_step; ++index) {
            if (!steps_.lists()[index].covers(0)) {
                const Ending ending = deepen(index, free_bytes() / (class_count - index));
                if (ending != Ending::finished) return ending;
            }
            std::int64_t bound = 0;
            for (const LightList& list : steps_.lists()) bound += list.least_weight();
            search_->prove(bound);
        }
        if (step_ == no_step) step_ = steps_.start();
        return Ending::finished;
    }

    // Takes the next step, or deepens a list for it.
    Ending take_step(double& candidates_left) {
        if (const std::optional<int> shallow = steps_.plan(step_, crossings_)) return deepen(*shallow, free_bytes());
        candidates_left -= candidates_of(crossings_);
        if (candidates_left < 0) return Ending::out_of_reach;
        if (steps_.choose_sieves(step_, crossings_, *search_) != Ending::finished) return Ending::stopped;
        if (cross() != Ending::finished) return Ending::stopped;
        crossed_.clear();
        search_->prove(steps_.weight_at(++step_));
        return Ending::finished;
    }

    Ending cross() {
        const CrossingTasks crossing(crossings_, keys_a_task(), *pairing_, steps_.lists());
        tasks::Batch batch{.size = crossing.size(),
                           .seconds = seconds_a_candidate * candidates_of(crossings_),
                           .kind = tasks::Kind::crossing,
                           .tables_name = tables_name_};
        // Shorter steps are over before a forecast could be made.
        if (batch.seconds > 0.1) batch.work_after = work_after_step();
        batch.make_runner = [&] { return crossing.make_runner(*search_); };
        batch.tables = [&](tasks::Packer& tables) {
            write_pairing(*pairing_, tables);
            steps_.write(tables);
        };
        batch.plan = [&](tasks::Range, tasks::Packer& plan) {
            plan.number(step_).number(keys_a_task()).number(search_->target());
        };
        batch.merge = [&](tasks::Range, tasks::Unpacker& answer) {
            const auto weight = answer.number<std::int64_t>();
            if (const Bits choice = answer.numbers(); !choice.empty()) search_->offer(weight, choice);
        };
        return tasks::run(batch, crossed_, search_->watch(), search_->journal().session());
    }

    // Known only once the lists reach the last step. A lighter word would shorten it.
    [[nodiscard]] std::optional<double> work_after_step() const {
        double candidates = 0;
        std::vector<Crossing> crossings;
        for (int step = steps_.last_step(search_->target()); step > step_; --step) {
            if (steps_.plan(step, crossings)) return std::nullopt;
            candidates += candidates_of(crossings);
        }
        return candidates / candidates_of(crossings_);
    }

    Ending deepen(int index, std::uint64_t room) {
        if (search_->over()) return Ending::stopped;
        int highest = steps_.last_step(search_->target());
        for (int other = 0; other < class_count; ++other)
            highest -= other != index ? steps_.lists()[other].lightest() : 0;
        tables_name_ = tasks::new_tables_name();
        return steps_.lists()[index].deepen(highest + 1, room, *search_);
    }

    // The lists get half of the memory; the rest is for tallies and transforms.
    [[nodiscard]] std::uint64_t free_bytes() {
        std::uint64_t used = 0;
        for (const LightList& list : steps_.lists()) used += list.bytes();
        const std::uint64_t limit = search_->watch().memory_limit() / 2;
        return limit - std::min(limit, used);
    }

    // All that the meaning of a key, a level and a task rests on, besides the page itself.
    [[nodiscard]] std::uint64_t fingerprint_of_plan() {
        tasks::Packer packer;
        write_pairing(*pairing_, packer.number(keys_a_task()).number(transform_task_bits()));
        for (const LightList& list : steps_.lists()) packer.number(list.weight_at(0)).number(list.weight_at(1));
        return tasks::fingerprint(packer.take());
    }

    // The target is read after the tasks, so none of them passed over a word below it.
    [[nodiscard]] std::string describe(std::uint64_t plan) const {
        tasks::Packer tasks;
        crossed_.write(tasks);
        tasks::Packer page;
        steps_.write(page.number(plan).number(search_->target()).number(step_).text(tasks.take()));
        return page.take();
    }

    void resume(const std::string& saved, std::uint64_t plan) {
        tasks::Unpacker page(saved);
        if (saved.empty() || page.number() != plan || !search_->may_resume_from(page.number<std::int64_t>())) return;
        step_ = page.number<int>();
        tasks::Unpacker tasks(page.text());
        crossed_.read(tasks);
        steps_.read(page);
    }

    const Pairing* pairing_;
    Search* search_;
    Steps steps_;
    std::uint64_t tables_name_ = tasks::new_tables_name();
    int step_ = no_step;
    std::vector<Crossing> crossings_;
    // The tasks of this step that are done.
    tasks::TaskSet crossed_;
};

class CrossingWorker final : public Worker::Kind {
public:
    explicit CrossingWorker(tasks::Unpacker& tables) : pairing_(read_pairing(tables)), steps_(pairing_) {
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
            ensure(steps_.choose_sieves(step, crossings, search) == Ending::finished, "a worker that stopped");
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

Ending search_pairs(const Coset& coset, const PairLimits& limits, Search& search) {
    Pairing pairing;
    const Ending paired = pair_up(coset, limits.rank, search, pairing);
    if (paired != Ending::finished || search.over()) return search.ending(paired);
    return PairSearch(pairing, search).run(limits.candidates);
}

std::unique_ptr<Worker::Kind> crossing_worker(tasks::Unpacker& tables) {
    return std::make_unique<CrossingWorker>(tables);
}

}  // namespace fewest::gf2

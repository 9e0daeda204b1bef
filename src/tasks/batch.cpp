#include "tasks/batch.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <map>
#include <mutex>
#include <vector>

namespace fewest::tasks {
namespace {

// Tells the watch how long the rest will take at the pace so far.
class Forecast {
public:
    Forecast(const Batch& batch, const TaskSet& done, Watch& watch) : batch_(&batch), done_(&done), watch_(&watch) {
        if (!batch.work_after) watch.expect(std::nullopt);
    }

    void update() const {
        if (!batch_->work_after) return;
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
        const std::uint64_t done = done_->size();
        // A shorter sample says little.
        if (spent.count() < 0.1 || done == done_before_) return;
        const double left = static_cast<double>(batch_->size) * (1 + *batch_->work_after) - static_cast<double>(done);
        watch_->expect(spent.count() * left / static_cast<double>(done - done_before_));
    }

private:
    const Batch* batch_;
    const TaskSet* done_;
    Watch* watch_;
    std::uint64_t done_before_ = done_->size();
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

void run_on_threads(const Batch& batch, TaskSet& done, Watch& watch) {
    const double useful = std::min(batch.seconds / seconds_a_thread(), static_cast<double>(batch.size));
    const int threads = std::max(1, std::min(watch.threads(), batch.most_threads));
    const Forecast forecast(batch, done, watch);
    std::mutex mutex;
    Range gap;
    const auto next_task = [&] {
        const std::lock_guard lock(mutex);
        if (gap.size() == 0) gap = done.first_gap({gap.end, batch.size});
        return gap.size() == 0 ? batch.size : gap.first++;
    };
    watch.run_workers(static_cast<int>(std::clamp<double>(useful, 1, threads)), [&](int worker) {
        const auto run_task = batch.make_runner();
        for (std::uint64_t task = 0; (task = next_task()) < batch.size;) {
            if (watch.poll() || run_task(task) != Ending::finished) return;
            done.add({task, task + 1});
            if (worker == 0) forecast.update();
        }
    });
}

}  // namespace

// Keeps a cluster busy with parcels of tasks.
class Dispatch {
public:
    Dispatch(const Batch& batch, TaskSet& done, Session& session)
        : batch_(&batch), done_(&done), session_(&session), cluster_(session.options().cluster) {}

    void run(Watch& watch) {
        if (watch.poll()) return;
        if (session_->shared_tables_ != batch_->tables_name) {
            Packer tables;
            batch_->tables(tables.number(tables_version).number(batch_->kind));
            session_->saving_on_throw([&] { cluster_->share(tables.take()); });
            session_->shared_tables_ = batch_->tables_name;
        }
        const Forecast forecast(*batch_, *done_, watch);
        while (done_->size() < batch_->size && !watch.poll()) {
            fill_slots();
            const auto replies = session_->saving_on_throw([&] { return cluster_->collect(); });
            for (const Cluster::Reply& reply : replies) receive(reply);
            forecast.update();
        }
    }

private:
    // Each slot has a parcel waiting behind the one that runs. Parcels shrink towards the end, so all end together.
    void fill_slots() {
        const int slots = session_->saving_on_throw([&] { return cluster_->slots(); });
        const auto wanted = 2 * static_cast<std::size_t>(std::max(1, slots));
        const double tasks_a_second = static_cast<double>(batch_->size) / batch_->seconds;
        while (under_way_.size() < wanted) {
            const double share = static_cast<double>(batch_->size - next_) / static_cast<double>(2 * wanted);
            const double size = std::min(std::max(share, tasks_a_second * seconds_worth_sending()),
                                         tasks_a_second * seconds_a_parcel());
            Range parcel = done_->first_gap({next_, batch_->size});
            if (parcel.size() == 0) return;
            if (size < static_cast<double>(parcel.size())) {
                parcel.end = parcel.first + std::max<std::uint64_t>(1, static_cast<std::uint64_t>(size));
            }
            next_ = parcel.end;
            send(parcel);
        }
    }

    void send(Range parcel) {
        Packer task;
        batch_->plan(parcel, task.number(parcel.first).number(parcel.end));
        under_way_[++session_->tickets_] = parcel;
        session_->saving_on_throw([&] { cluster_->submit(session_->tickets_, task.take()); });
    }

    void receive(const Cluster::Reply& reply) {
        const auto sent = under_way_.extract(reply.ticket);
        if (sent.empty()) return;
        const Range parcel = sent.mapped();
        if (!reply.answer) {
            send(parcel);
            return;
        }
        Unpacker answer(*reply.answer);
        Unpacker::require(answer.number() == parcel.first && answer.number() == parcel.end);
        batch_->merge(parcel, answer);
        done_->add(parcel);
    }

    const Batch* batch_;
    TaskSet* done_;
    Session* session_;
    Cluster* cluster_;
    std::uint64_t next_ = 0;
    std::map<std::uint64_t, Range> under_way_;
};

std::uint64_t new_tables_name() noexcept {
    static std::atomic<std::uint64_t> names = 0;
    return ++names;
}

Ending run(const Batch& batch, TaskSet& done, Watch& watch, Session* session) {
    if (session != nullptr && session->options().cluster != nullptr && batch.tables &&
        batch.seconds > seconds_worth_sending()) {
        Dispatch(batch, done, *session).run(watch);
    } else {
        run_on_threads(batch, done, watch);
    }
    return done.first_gap({0, batch.size}).size() == 0 ? Ending::finished : Ending::stopped;
}

}  // namespace fewest::tasks

// What calls back into Python from a search that has released the GIL.
#include <chrono>

#include "binding.hpp"

namespace fewest::python {
namespace {

class PythonCluster final : public Cluster {
public:
    explicit PythonCluster(nb::handle object) : object_(object) {}

    int slots() override {
        const nb::gil_scoped_acquire gil;
        return nb::cast<int>(object_.attr("slots")());
    }
    void share(const std::string& tables) override {
        const nb::gil_scoped_acquire gil;
        object_.attr("share")(bytes_of(tables));
    }
    void submit(std::uint64_t ticket, const std::string& task) override {
        const nb::gil_scoped_acquire gil;
        object_.attr("submit")(ticket, bytes_of(task));
    }
    std::vector<Reply> collect() override {
        const nb::gil_scoped_acquire gil;
        std::vector<Reply> replies;
        for (const auto& [ticket, answer] :
             nb::cast<std::vector<std::pair<std::uint64_t, std::optional<nb::bytes>>>>(object_.attr("collect")())) {
            replies.push_back({ticket, answer ? std::optional<std::string>(view_of(*answer)) : std::nullopt});
        }
        return replies;
    }

private:
    nb::handle object_;
};

}  // namespace

Options attended(Options limits, nb::handle progress) {
    using Clock = std::chrono::steady_clock;
    // Taking the GIL waits for other Python threads, so it is done seldom.
    limits.stop = [next = Clock::time_point()]() mutable {
        if (Clock::now() < next) return false;
        const bool first = std::exchange(next, Clock::now() + std::chrono::milliseconds(100)) == Clock::time_point();
        if (first) return false;
        const nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals() != 0) throw nb::python_error();
        return false;
    };
    limits.on_failed_save = [](const std::system_error& error) {
        const nb::gil_scoped_acquire gil;
        if (PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "%s", error.what()) != 0) throw nb::python_error();
    };
    if (progress.is_none()) return limits;
    limits.progress = [progress](const Progress& bounds) {
        const nb::gil_scoped_acquire gil;
        progress(bounds.lower_bound, bounds.count,
                 bounds.time_left ? std::optional(bounds.time_left->count()) : std::nullopt);
    };
    return limits;
}

std::unique_ptr<Cluster> cluster_of(nb::handle object) {
    return object.is_none() ? nullptr : std::make_unique<PythonCluster>(object);
}

}  // namespace fewest::python

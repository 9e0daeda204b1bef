// One search on many machines. The library cuts it into tasks and merges their answers; a `Cluster` carries them.
//
// Tables, tasks and answers are bytes that mean the same on every platform, within one release.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fewest {

/// For `Options::cluster`. Every call comes from the thread that called `solve`, which throws what they throw.
class Cluster {
public:
    struct Reply {
        std::uint64_t ticket = 0;
        /// What `Worker::run` gave, or nothing if the task was lost.
        std::optional<std::string> answer = std::nullopt;
    };

    virtual ~Cluster() = default;

    /// The number of tasks that can run at once. It may change.
    virtual int slots() = 0;
    /// All later tasks are for a `Worker` made from these tables, which may be large.
    virtual void share(const std::string& tables) = 0;
    /// Starts a task, which takes about a second at most.
    virtual void submit(std::uint64_t ticket, const std::string& task) = 0;
    /// The replies that have arrived, after waiting a tenth of a second at most. They may repeat, and be in any order.
    virtual std::vector<Reply> collect() = 0;
};

/// Both members throw std::invalid_argument for bytes that are cut short or come from another release.
class Worker {
public:
    explicit Worker(std::string_view tables);
    /// Uses one core. Several threads may call it at once.
    [[nodiscard]] std::string run(std::string_view task) const;

    class Kind;

private:
    std::shared_ptr<Kind> kind_;
};

}  // namespace fewest

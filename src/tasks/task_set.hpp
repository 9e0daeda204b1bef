// The numbers of the tasks that are done, as ranges.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>

#include "tasks/bytes.hpp"

namespace fewest::tasks {

/// From `first` up to `end`, which is not among them.
struct Range {
    std::uint64_t first = 0;
    std::uint64_t end = 0;

    [[nodiscard]] std::uint64_t size() const noexcept { return end - first; }
};

/// Any thread may call any member.
class TaskSet {
public:
    /// None of them may be in the set yet.
    void add(Range tasks);
    void clear();
    [[nodiscard]] std::uint64_t size() const;
    /// The first run of tasks in `among` that are not in the set; an empty one at its end if there is none.
    [[nodiscard]] Range first_gap(Range among) const;

    void write(Packer& packer) const;
    void read(Unpacker& unpacker);

private:
    mutable std::mutex mutex_;
    /// By their first task. No two touch.
    std::map<std::uint64_t, std::uint64_t> ends_;
    std::uint64_t size_ = 0;
};

}  // namespace fewest::tasks

#include "tasks/task_set.hpp"

#include <algorithm>
#include <iterator>

#include "core/ensure.hpp"

namespace fewest::tasks {

void TaskSet::add(Range tasks) {
    const std::lock_guard lock(mutex_);
    const auto after = ends_.upper_bound(tasks.first);
    const auto before = after == ends_.begin() ? ends_.end() : std::prev(after);
    ensure(
        (before == ends_.end() || before->second <= tasks.first) && (after == ends_.end() || after->first >= tasks.end),
        "a task that was counted twice");
    const bool joins_after = after != ends_.end() && after->first == tasks.end;
    const std::uint64_t first = before != ends_.end() && before->second == tasks.first ? before->first : tasks.first;
    ends_[first] = joins_after ? after->second : tasks.end;
    if (joins_after) ends_.erase(after);
    size_ += tasks.size();
}

void TaskSet::clear() {
    const std::lock_guard lock(mutex_);
    ends_.clear();
    size_ = 0;
}

std::uint64_t TaskSet::size() const {
    const std::lock_guard lock(mutex_);
    return size_;
}

Range TaskSet::first_gap(Range among) const {
    const std::lock_guard lock(mutex_);
    const auto after = ends_.upper_bound(among.first);
    const std::uint64_t first = after == ends_.begin() ? among.first : std::max(among.first, std::prev(after)->second);
    return {std::min(first, among.end), after == ends_.end() ? among.end : std::min(after->first, among.end)};
}

void TaskSet::write(Packer& packer) const {
    const std::lock_guard lock(mutex_);
    packer.number(ends_.size());
    for (const auto& [first, end] : ends_) packer.number(first).number(end);
}

void TaskSet::read(Unpacker& unpacker) {
    clear();
    for (std::size_t left = unpacker.length(); left > 0; --left) {
        const Range tasks{unpacker.number(), unpacker.number()};
        Unpacker::require(tasks.first < tasks.end);
        add(tasks);
    }
}

}  // namespace fewest::tasks

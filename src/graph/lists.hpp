// Many short lists of numbers in two flat arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace fewest::graph {

class Lists {
public:
    [[nodiscard]] int size() const noexcept { return static_cast<int>(starts_.size()) - 1; }
    /// The length of all lists together.
    [[nodiscard]] std::int64_t total() const noexcept { return starts_.back(); }
    std::span<const int> operator[](int list) const noexcept {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }

    /// Where a list begins among the items of all.
    [[nodiscard]] int start_of(int list) const noexcept { return static_cast<int>(starts_[list]); }

    /// Lists are written one after another: `add` each item, then `close`.
    void add(int item) { items_.push_back(item); }
    void close() { starts_.push_back(static_cast<std::uint32_t>(items_.size())); }
    void append(std::span<const int> list) {
        items_.insert(items_.end(), list.begin(), list.end());
        close();
    }
    void reserve(std::size_t lists, std::size_t items) {
        starts_.reserve(lists + 1);
        items_.reserve(items);
    }

    /// Builds the lists in any order. `visit(put)` runs twice and must call put(list, item) alike both times.
    template <class Visit>
    static Lists gather(int lists, Visit visit) {
        Lists result;
        auto& starts = result.starts_;
        starts.assign(static_cast<std::size_t>(lists) + 2, 0);
        visit([&](int list, int) { ++starts[list + 2]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        result.items_.resize(starts.back());
        visit([&](int list, int item) { result.items_[starts[list + 1]++] = item; });
        starts.pop_back();
        return result;
    }

    /// For each number below `items`, the lists that hold it.
    [[nodiscard]] Lists transposed(int items) const {
        return gather(items, [&](auto put) {
            for (int list = 0; list < size(); ++list) {
                for (const int item : (*this)[list]) put(item, list);
            }
        });
    }

private:
    std::vector<std::uint32_t> starts_{0};
    std::vector<int> items_;
};

}  // namespace fewest::graph

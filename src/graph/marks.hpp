// A set of small numbers that empties in constant time.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace fewest::graph {

class Marks {
public:
    explicit Marks(int size) : stamps_(static_cast<std::size_t>(size), 0) {}

    void clear() {
        if (++stamp_ != 0) return;
        std::fill(stamps_.begin(), stamps_.end(), 0);
        stamp_ = 1;
    }
    [[nodiscard]] bool has(int item) const noexcept { return stamps_[item] == stamp_; }
    /// Returns whether the item is new.
    bool add(int item) noexcept {
        const bool is_new = !has(item);
        stamps_[item] = stamp_;
        return is_new;
    }

private:
    std::vector<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 1;
};

}  // namespace fewest::graph

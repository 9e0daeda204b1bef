// A set of keys that is quick to ask, and that now and then lets a stranger through but never turns a member away.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fewest::gf2 {

using Key = std::uint32_t;

/// A Bloom filter with two tables. The hot loop reads only the first, by the key's low bits.
class Sieve {
public:
    /// For about this many keys.
    explicit Sieve(std::uint64_t keys);

    void add(Key key) noexcept;

    /// Appends the index of each of `keys` that passes once `offset` is added to it.
    void sift(std::span<const Key> keys, Key offset, std::vector<std::uint32_t>& passed) const;

private:
    [[nodiscard]] Key word_mask() const noexcept { return static_cast<Key>(coarse_.size() - 1); }
    [[nodiscard]] Key mixed(Key key) const noexcept { return (key * 0x9E3779B1U) >> (32 - index_bits_); }

    unsigned index_bits_;
    std::vector<std::uint32_t> coarse_;
    std::vector<std::uint32_t> fine_;
};

}  // namespace fewest::gf2

// A set of keys that is quick to ask, and that now and then lets a stranger through but never turns a member away.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fewest::gf2 {

using Key = std::uint64_t;
/// The longest keys. Listing one such class takes hours.
inline constexpr int most_key_bits = 48;

/// A key folded to 32 bits. The tag of a sum is the sum of the tags.
using Tag = std::uint32_t;
constexpr Tag tag_of(Key key) noexcept {
    const auto folded = static_cast<Tag>(key ^ key >> 32U);
    return folded ^ folded << 7U ^ folded << 13U;
}

/// A Bloom filter with two tables. The hot loop reads only the first, by tags: two bits of one word.
class Sieve {
public:
    /// For about this many keys.
    explicit Sieve(std::uint64_t keys);

    void add(Key key) noexcept;

    /// The first table has 2^word_bits words. Tags with the same high bits of `word_of` lie close together.
    [[nodiscard]] unsigned word_bits() const noexcept { return word_bits_; }
    [[nodiscard]] Tag word_of(Tag tag) const noexcept { return (tag >> 5U) & ((Tag{1} << word_bits_) - 1); }

    /// Appends 65,536 i + j for each sum of outer[i] and inner[j] that passes the first table.
    /// `padding` tags past the end of `inner` must be readable.
    void sift(std::span<const Tag> outer, std::span<const Tag> inner, std::vector<std::uint32_t>& passed) const;
    static constexpr std::size_t padding = 16;

    /// Asks the second table.
    [[nodiscard]] bool confirms(Key key) const noexcept {
        return ((fine_[mixed(key) / 32] >> (mixed(key) % 32)) & 1U) != 0;
    }

private:
    [[nodiscard]] std::uint32_t mixed(Key key) const noexcept {
        return static_cast<std::uint32_t>((key * 0x9E3779B97F4A7C15U) >> (59 - word_bits_));
    }

    unsigned word_bits_;
    std::vector<std::uint32_t> coarse_;
    std::vector<std::uint32_t> fine_;
};

}  // namespace fewest::gf2

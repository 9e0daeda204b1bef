// One step of the pair search: all words whose two levels in one pair of classes have a given sum.
//
// Such a word beats the target only if its levels in the other pair add up to less than some n. Split n as x + y: then
// it has a level below x in one class or below y in the other. Few keys do, so two sieves dismiss nearly every word
// without weighing it.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "gf2/light_list.hpp"
#include "gf2/pairing.hpp"
#include "gf2/search.hpp"
#include "gf2/sieve.hpp"

namespace fewest::gf2 {

class PairLevel {
public:
    /// The pair is classes `first` and `first` + 1, whose lists must reach this level.
    PairLevel(const Pairing& pairing, std::span<const LightList> lists, int first, int level, int shift);

    [[nodiscard]] std::uint64_t candidates() const noexcept { return candidates_; }
    /// Offers every one of them that is below the target. Returns false if the search was over before the end.
    [[nodiscard]] bool search(std::uint64_t sieve_bytes, Search& search) const;

private:
    class Worker;

    [[nodiscard]] std::array<Sieve, 2> make_sieves(std::int64_t target, std::uint64_t bytes) const;

    std::array<const PairedClass*, 2> maps_;
    std::array<const LightList*, 2> own_;
    std::array<const LightList*, 2> other_;
    int level_;
    int shift_;
    /// No word of this level weighs less in this pair.
    std::int64_t own_weight_;
    std::uint64_t candidates_ = 0;
};

}  // namespace fewest::gf2

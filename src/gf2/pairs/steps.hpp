// The four lists of the pair search, and which of their buckets each step crosses.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/tunable.hpp"
#include "gf2/pairs/crossing.hpp"
#include "gf2/pairs/light_list.hpp"
#include "gf2/pairs/pairing.hpp"

namespace fewest::gf2 {

/// A sieve with this many more keys slows a crossing as much as a second sieve does.
inline Tunable<std::uint64_t> keys_as_dear_as_a_sieve{1U << 18U};

/// Lowers the origin of class i by i times this. The proof then takes other steps, as a check on the usual ones.
inline Tunable<int> origin_skew{0};

class Steps {
public:
    /// The pairing must outlive it.
    explicit Steps(const Pairing& pairing);

    [[nodiscard]] std::vector<LightList>& lists() noexcept { return lists_; }
    /// A word whose levels add up to `step` weighs at least this.
    [[nodiscard]] std::int64_t weight_at(int step) const noexcept { return origins_ + (std::int64_t{step} << shift_); }
    /// The highest sum of levels that a word below the target can have.
    [[nodiscard]] int last_step(std::int64_t target) const noexcept {
        return static_cast<int>((target - 1 - origins_) >> shift_);
    }

    /// Fixes the numbering of the steps by each class's lowest level as it is known now. Returns the first step.
    int start();
    /// Lists the crossings of a step, or gives a class whose list is not deep enough for it.
    [[nodiscard]] std::optional<int> plan(int step, std::vector<Crossing>& crossings) const;
    /// Gives the crossings of a step the sieves that suit the search's target.
    [[nodiscard]] Ending choose_sieves(std::vector<Crossing>& crossings, Search& search);

    void write(tasks::Packer& packer) const;
    void read(tasks::Unpacker& unpacker);

private:
    [[nodiscard]] std::optional<int> plan_pair(int step, const ClassPair& pair, std::size_t lighter,
                                               std::vector<Crossing>& crossings) const;

    const Pairing* pairing_;
    int shift_;
    std::int64_t origins_ = 0;
    std::vector<LightList> lists_;
    std::array<int, class_count> lightest_{};
};

[[nodiscard]] double candidates_of(const std::vector<Crossing>& crossings) noexcept;

}  // namespace fewest::gf2

// The all-black 79x79 minimum by another argument and other code: no polynomials, no transform, no sieves.
//
// The four parity classes are split into two pairs. A solution below s + t taps has fewer than s in the first pair or
// fewer than t in the second, and each pair fixes the solution. So it is enough to weigh all those. Each class's light
// restrictions come from weighing all 2^32 of them, as the sum of four tables: one for each of its parts modulo 4.
#include <fmt/format.h>

#include <array>
#include <bitset>
#include <future>
#include <map>
#include <utility>
#include <vector>

#include "process_cost.hpp"
#include "taps_sections.hpp"

namespace bench {
namespace {

constexpr int side = 79;
using Row = std::bitset<side>;
using Tiles = std::bitset<side * side>;
// A solution is the first one plus the quiet patterns whose bits are set.
using Choice = std::uint64_t;

void require(bool holds, const char* claim) {
    if (!holds) throw std::logic_error(fmt::format("the second proof failed: it needs that {}", claim));
}

struct Solutions {
    Tiles first;
    std::vector<Tiles> quiet;

    Solutions() {
        // Each first row leaves a residue. Eliminate, keeping the taps that go with each residue.
        std::vector<std::pair<Row, Tiles>> pivots(side);
        const auto reduced = [&](std::pair<Row, Tiles> chased) {
            for (int column = 0; column < side; ++column) {
                if (chased.first[column])
                    chased = {chased.first ^ pivots[column].first, chased.second ^ pivots[column].second};
            }
            return chased;
        };
        for (int column = 0; column < side; ++column) {
            const auto chased = reduced(chase(Row().set(column), Row()));
            int lowest = 0;
            while (lowest < side && !chased.first[lowest]) ++lowest;
            if (lowest < side) pivots[lowest] = chased;
            if (lowest == side) quiet.push_back(chased.second);
        }
        const auto solved = reduced(chase(Row(), ~Row()));
        require(solved.first.none() && quiet.size() == 64, "the board has 2^64 solutions");
        first = solved.second;
    }

    static std::pair<Row, Tiles> chase(Row taps, const Row& black) {
        Tiles tiles;
        Row above;
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) tiles[row * side + column] = taps[column];
            above = std::exchange(taps, black ^ above ^ taps ^ (taps << 1) ^ (taps >> 1));
        }
        return {taps, tiles};
    }

    // The quiet patterns that hold each tile of a lattice, and whether the first solution does.
    [[nodiscard]] std::vector<std::pair<Choice, bool>> lattice(int top, int left, int step) const {
        std::vector<std::pair<Choice, bool>> tiles;
        for (int row = top; row < side; row += step) {
            for (int column = left; column < side; column += step) {
                tiles.emplace_back(0, first[row * side + column]);
                for (int index = 0; index < 64; ++index)
                    tiles.back().first |= Choice{quiet[index][row * side + column]} << index;
            }
        }
        return tiles;
    }
};

int odd(Choice bits) { return std::popcount(bits) % 2; }

// A basis of the choices that change no tile of a lattice, and as many more as complete it.
struct Split {
    std::vector<Choice> unseen;
    std::vector<Choice> seen;
    // The tiles that told each of `seen` apart. Their states fix those of the whole lattice.
    std::vector<Choice> telling;

    explicit Split(const std::vector<std::pair<Choice, bool>>& tiles) {
        for (int index = 0; index < 64; ++index) unseen.push_back(Choice{1} << index);
        for (const auto& tile : tiles) {
            const auto pivot =
                std::find_if(unseen.begin(), unseen.end(), [&](Choice choice) { return odd(choice & tile.first); });
            if (pivot == unseen.end()) continue;
            const Choice taken = *pivot;
            unseen.erase(pivot);
            for (auto* choices : {&unseen, &seen}) {
                for (Choice& choice : *choices) choice ^= odd(choice & tile.first) * taken;
            }
            seen.push_back(taken);
            telling.push_back(tile.first);
        }
    }
};

class ParityClass {
public:
    ParityClass(const Solutions& solutions, int top, int left)
        : limit_(static_cast<int>(solutions.lattice(top, left, 2).size()) / 2 - 60) {
        for (int part = 0; part < 4; ++part) {
            const auto tiles = solutions.lattice(top + 2 * (part / 2), left + 2 * (part % 2), 4);
            const Split split(tiles);
            require(split.seen.size() == 16, "each part has rank 16");
            telling_.insert(telling_.end(), split.telling.begin(), split.telling.end());
            for (unsigned state = 0; state < 1U << 16U; ++state) {
                Choice choice = 0;
                for (unsigned bit = 0; bit < 16; ++bit) choice ^= ((state >> bit) & 1U) * split.seen[bit];
                for (const auto& tile : tiles)
                    weights_[part][state] += odd(choice & tile.first) ^ (tile.second ? 1 : 0);
            }
        }
    }

    // Three standard deviations below the mean weight.
    [[nodiscard]] int limit() const { return limit_; }

    // The states of the four parts, 16 bits each. It is linear in the choice.
    [[nodiscard]] std::uint64_t states(Choice choice) const {
        std::uint64_t bits = 0;
        for (int bit = 0; bit < 64; ++bit) bits |= static_cast<std::uint64_t>(odd(choice & telling_[bit])) << bit;
        return bits;
    }

    [[nodiscard]] int weigh(std::uint64_t states) const {
        return weights_[0][states & 0xFFFFU] + weights_[1][(states >> 16U) & 0xFFFFU] +
               weights_[2][(states >> 32U) & 0xFFFFU] + weights_[3][states >> 48U];
    }

    // The sums of `basis` that weigh less than the limit here, by weight.
    [[nodiscard]] std::map<int, std::vector<Choice>> light(const std::vector<Choice>& basis) const {
        std::vector<std::uint64_t> steps(basis.size() + 1);
        std::transform(basis.begin(), basis.end(), steps.begin(), [&](Choice choice) { return states(choice); });
        std::map<int, std::vector<Choice>> found;
        for (std::uint64_t count = 0, now = 0; count >> basis.size() == 0; now ^= steps[std::countr_zero(++count)]) {
            if (weigh(now) >= limit_) continue;
            Choice choice = 0;
            for (std::size_t bit = 0; bit < basis.size(); ++bit)
                choice ^= (((count ^ count >> 1U) >> bit) & 1U) * basis[bit];
            found[weigh(now)].push_back(choice);
        }
        return found;
    }

private:
    int limit_;
    std::vector<Choice> telling_;
    std::array<std::array<std::uint16_t, 1U << 16U>, 4> weights_{};
};

// The least weight among the solutions with fewer than `bound` taps in classes `first` and `first` + 1.
int lightest_below(const Solutions& solutions, const std::vector<ParityClass>& classes, int first, int bound) {
    const auto split_of = [&](int index) { return Split(solutions.lattice(index % 2, (index + index / 2) % 2, 2)); };
    // Each class is varied by the choices that leave the other alone.
    const std::array bases{split_of(first + 1).unseen, split_of(first).unseen};
    std::vector<std::pair<Choice, bool>> both;
    for (const auto& basis : bases) {
        for (const Choice choice : basis) both.emplace_back(choice, false);
    }
    require(both.size() == 64 && Split(both).seen.size() == 64, "a pair of classes fixes a solution");

    const auto left = classes[first].light(bases[0]);
    const auto right = classes[first + 1].light(bases[1]);
    require(!left.empty() && !right.empty() && left.begin()->first + classes[first + 1].limit() >= bound &&
                right.begin()->first + classes[first].limit() >= bound,
            "the lists are deep enough");
    const ParityClass& third = classes[2 - first];
    const ParityClass& fourth = classes[3 - first];
    int lightest = side * side;
    for (const auto& [right_weight, right_choices] : right) {
        std::vector<std::array<std::uint64_t, 2>> right_states;
        for (const Choice choice : right_choices) right_states.push_back({third.states(choice), fourth.states(choice)});
        for (auto level = left.begin(); level != left.end() && level->first + right_weight < bound; ++level) {
            for (const Choice choice : level->second) {
                const std::array own{third.states(choice), fourth.states(choice)};
                for (const auto& other : right_states) {
                    lightest = std::min(lightest, level->first + right_weight + third.weigh(own[0] ^ other[0]) +
                                                      fourth.weigh(own[1] ^ other[1]));
                }
            }
        }
    }
    return lightest;
}

}  // namespace

bool second_proof() {
    const Clock::time_point start = Clock::now();
    const Solutions solutions;
    std::vector<ParityClass> classes;
    classes.reserve(4);
    for (int index = 0; index < 4; ++index) classes.emplace_back(solutions, index % 2, (index + index / 2) % 2);
    // Any two numbers give a sound argument. These cover the claimed minimum, so it is found as well as bounded.
    constexpr std::array bounds{1315, 1315};
    auto other = std::async(std::launch::async, [&] { return lightest_below(solutions, classes, 2, bounds[1]); });
    const int lightest = lightest_below(solutions, classes, 0, bounds[0]);
    const int minimum = std::min(lightest, other.get());
    require(minimum < bounds[0] + bounds[1], "the bounds cover the minimum");
    fmt::print("  79x79 all black needs {} taps, in {:.0f} s\n", minimum, seconds_since(start));
    return minimum == 2629;
}

}  // namespace bench

// The all-black 79x79 minimum by another argument and other code: no polynomials, no sieves, no vector kernels.
//
// The four parity classes are split into two pairs. A solution below s + t taps has fewer than s in the first pair or
// fewer than t in the second, and either pair fixes the solution. So it is enough to weigh all those, tile by tile.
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

    [[nodiscard]] Tiles sum_of(Choice choice) const {
        Tiles sum;
        for (; choice != 0; choice &= choice - 1) sum ^= quiet[std::countr_zero(choice)];
        return sum;
    }
};

struct ClassTile {
    // The quiet patterns that hold the tile.
    Choice holders;
    bool in_first_solution;
};

// Classes 0 to 3 are (even, even), (odd, odd), (even, odd) and (odd, even).
std::vector<ClassTile> tiles_of_class(const Solutions& solutions, int index) {
    std::vector<ClassTile> tiles;
    for (int row = index % 2; row < side; row += 2) {
        for (int column = (index + index / 2) % 2; column < side; column += 2) {
            tiles.push_back({0, solutions.first[row * side + column]});
            for (int bit = 0; bit < 64; ++bit)
                tiles.back().holders |= Choice{solutions.quiet[bit][row * side + column]} << bit;
        }
    }
    return tiles;
}

bool odd(Choice bits) { return std::popcount(bits) % 2 != 0; }

// A basis of the sums of `basis` that change none of the tiles.
std::vector<Choice> leaving_alone(const std::vector<ClassTile>& tiles, std::vector<Choice> basis) {
    for (const ClassTile& tile : tiles) {
        const auto pivot =
            std::find_if(basis.begin(), basis.end(), [&](Choice choice) { return odd(choice & tile.holders); });
        if (pivot == basis.end()) continue;
        const Choice taken = *pivot;
        basis.erase(pivot);
        for (Choice& choice : basis) choice ^= odd(choice & tile.holders) ? taken : 0;
    }
    return basis;
}

// The sums of 32 choices that leave fewer than `limit` taps in a class, by that number.
struct LightSums {
    LightSums(const std::vector<ClassTile>& tiles, const std::vector<Choice>& basis, int below) : limit(below) {
        std::vector<std::uint32_t> vectors(tiles.size());
        for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
            for (int bit = 0; bit < 32; ++bit)
                vectors[tile] |= (odd(basis[bit] & tiles[tile].holders) ? 1U : 0U) << bit;
        }
        // A sum's 32 bits are 16 for the block, 12 for the row and 4 for the lane.
        std::vector<Lanes> signs(tiles.size());
        for (std::size_t index = 0; index < 16 * tiles.size(); ++index) {
            signs[index / 16][index % 16] =
                odd(vectors[index / 16] & index % 16) != tiles[index / 16].in_first_solution ? -1 : 1;
        }
        const int size = static_cast<int>(tiles.size());
        for (std::uint32_t block = 0; block < 1U << 16U; ++block) {
            std::vector<Lanes> untapped_less_tapped(1U << 12U);
            for (std::size_t tile = 0; tile < tiles.size(); ++tile) {
                Lanes& row = untapped_less_tapped[(vectors[tile] >> 4U) % untapped_less_tapped.size()];
                const int sign = odd(vectors[tile] >> 16U & block) ? -1 : 1;
                for (int lane = 0; lane < 16; ++lane) row[lane] += sign * signs[tile][lane];
            }
            transform(untapped_less_tapped);
            for (std::uint32_t row = 0; row < untapped_less_tapped.size(); ++row) {
                std::int16_t highest = 0;
                for (const std::int16_t value : untapped_less_tapped[row]) highest = std::max(highest, value);
                for (std::uint32_t lane = 0; lane < 16 && (size - highest) / 2 < limit; ++lane) {
                    const int taps = (size - untapped_less_tapped[row][lane]) / 2;
                    if (taps < limit) by_taps[taps].push_back(sum_of(basis, block << 16U | row << 4U | lane));
                }
            }
        }
        require(!by_taps.empty(), "each class has a light restriction");
    }

    using Lanes = std::array<std::int16_t, 16>;

    static Choice sum_of(const std::vector<Choice>& basis, std::uint32_t bits) {
        Choice choice = 0;
        for (; bits != 0; bits &= bits - 1) choice ^= basis[std::countr_zero(bits)];
        return choice;
    }

    // The textbook Walsh-Hadamard transform.
    static void transform(std::vector<Lanes>& rows) {
        for (std::size_t half = 1; half < rows.size(); half *= 2) {
            for (std::size_t low = 0; low < rows.size(); low = (low + half + 1) & ~half) {
                const Lanes first = rows[low];
                const Lanes second = rows[low + half];
                for (int lane = 0; lane < 16; ++lane) rows[low][lane] = first[lane] + second[lane];
                for (int lane = 0; lane < 16; ++lane) rows[low + half][lane] = first[lane] - second[lane];
            }
        }
    }

    int limit;
    std::map<int, std::vector<Choice>> by_taps;
};

// The least weight among the solutions with fewer than `bound` taps in classes `first` and `first` + 1.
std::size_t lightest_below(const Solutions& solutions, int first, int bound) {
    const std::array tiles{tiles_of_class(solutions, first), tiles_of_class(solutions, first + 1)};
    std::vector<Choice> all(64);
    for (int bit = 0; bit < 64; ++bit) all[bit] = Choice{1} << bit;
    // Each class is varied by the choices that leave the other alone.
    const std::array bases{leaving_alone(tiles[1], all), leaving_alone(tiles[0], all)};
    require(bases[0].size() == 32 && bases[1].size() == 32 && leaving_alone(tiles[0], bases[0]).empty(),
            "a pair of classes fixes a solution");
    // Each list must reach the bound less the other's lightest. The first try is three standard deviations deep.
    LightSums left(tiles[0], bases[0], static_cast<int>(tiles[0].size()) / 2 - 60);
    const LightSums right(tiles[1], bases[1], bound - left.by_taps.begin()->first);
    if (const int needed = bound - right.by_taps.begin()->first; left.limit < needed)
        left = {tiles[0], bases[0], needed};

    std::size_t lightest = side * side;
    for (const auto& [left_taps, left_sums] : left.by_taps) {
        for (const auto& [right_taps, right_sums] : right.by_taps) {
            if (left_taps + right_taps >= bound) break;
            const bool left_fewer = left_sums.size() < right_sums.size();
            std::vector<Tiles> few;
            for (const Choice choice : left_fewer ? left_sums : right_sums)
                few.push_back(solutions.first ^ solutions.sum_of(choice));
            for (const Choice choice : left_fewer ? right_sums : left_sums) {
                const Tiles pattern = solutions.sum_of(choice);
                for (const Tiles& taps : few) lightest = std::min(lightest, (taps ^ pattern).count());
            }
        }
    }
    return lightest;
}

}  // namespace

bool second_proof() {
    const Clock::time_point start = Clock::now();
    const Solutions solutions;
    // Any two bounds give a sound argument. These leave few solutions to weigh, and cover the claimed minimum.
    constexpr int first_bound = 1290;
    constexpr int second_bound = 1340;
    auto second = std::async(std::launch::async, [&] { return lightest_below(solutions, 2, second_bound); });
    const std::size_t first = lightest_below(solutions, 0, first_bound);
    const std::size_t minimum = std::min(first, second.get());
    require(minimum < first_bound + second_bound, "the bounds cover the minimum");
    fmt::print("  79x79 all black needs {} taps, in {:.0f} s\n", minimum, seconds_since(start));
    return minimum == 2629;
}

}  // namespace bench

// Every way of computing a weight against the definition of a tally.
#include <gtest/gtest.h>

#include <set>

#include "gf2/algebra/popcount.hpp"
#include "gf2/pairs/light_list.hpp"
#include "gf2/scan.hpp"
#include "gf2/stored_coset.hpp"
#include "gf2/support.hpp"

namespace fewest::gf2::test {
namespace {

Tally random_tally(int dimension, int columns, int largest_cost, Random& random) {
    Tally tally{.dimension = dimension, .base = 5};
    while (static_cast<int>(tally.columns.size()) < columns) {
        const Column column{random.next() >> (64 - dimension), random.below(2 * largest_cost + 1) - largest_cost};
        if (column.vector == 0) continue;
        tally.columns.push_back(column);
        tally.base += std::abs(column.cost);
    }
    return tally;
}

std::int64_t plain_weight(const Tally& tally, Word choice) {
    std::int64_t weight = tally.base;
    for (const Column& column : tally.columns) weight += parity(column.vector & choice) ? column.cost : 0;
    return weight;
}

std::vector<std::int64_t> plain_weights(const Tally& tally) {
    std::vector<std::int64_t> weights(std::size_t{1} << tally.dimension);
    for (Word choice = 0; choice < weights.size(); ++choice) weights[choice] = plain_weight(tally, choice);
    return weights;
}

// A search that is never settled, for routines that need one only to poll.
template <class Use>
void with_open_search(Use use) {
    const Matrix patterns = Matrix::identity(1);
    const std::vector<std::uint8_t> classes{0};
    run(StoredCoset(patterns, classes, {1}), [&](const Coset&, Search& search) {
        use(search);
        return search.ending();
    });
}

// The weight of each choice that a scan takes, and -1 for the others.
std::vector<std::int64_t> scanned_weights(const Tally& tally, std::int64_t limit) {
    std::vector<std::int64_t> weights(std::size_t{1} << tally.dimension, -1);
    const auto take = [&](std::span<const Weighed> light) {
        for (const Weighed& entry : light) EXPECT_EQ(std::exchange(weights.at(entry.choice), entry.weight), -1);
    };
    with_open_search([&](Search& search) {
        EXPECT_EQ(scan_weights(tally, {[&] { return limit; }, take}, search.watch()), Ending::finished);
    });
    return weights;
}

void expect_right_scans(const Tally& tally) {
    const std::vector<std::int64_t> weights = plain_weights(tally);
    const std::int64_t lightest = *std::min_element(weights.begin(), weights.end());
    for (const std::int64_t limit :
         {std::int64_t{0}, lightest, lightest + 1, weights.back(), std::numeric_limits<std::int64_t>::max()}) {
        std::vector<std::int64_t> expected = weights;
        std::replace_if(expected.begin(), expected.end(), [&](std::int64_t weight) { return weight >= limit; }, -1);
        on_each_vector_level([&] { EXPECT_TRUE(scanned_weights(tally, limit) == expected) << "limit " << limit; });
    }
}

TEST(Transform, TakesExactlyTheLightChoicesInEveryLaneWidth) {
    Random random(1);
    for (const int largest_cost : {1, 100'000, 1'000'000'000}) {
        for (const int dimension : {1, 2, 5, 7, 8, 11, 14}) {
            expect_right_scans(random_tally(dimension, 3 + random.below(100), largest_cost, random));
        }
    }
}

TEST(Transform, TasksMeanTheSameInEveryLaneWidth) {
    Random random(7);
    for (const int largest_cost : {1, 1'000'000'000}) {
        const Tally tally = random_tally(12, 100, largest_cost, random);
        on_each_vector_level([&] {
            std::set<Word> choices;
            const auto take = [&](std::span<const Weighed> light) {
                for (const Weighed& entry : light) choices.insert(entry.choice);
            };
            const Scan scan{[&] { return tally.ceiling() + 1; }, take};
            make_transform(tally, 9, 1U << 30U)->make_runner(scan)(5);
            ASSERT_EQ(choices.size(), 512U);
            EXPECT_EQ(*choices.begin(), 5 * 512U);
            EXPECT_EQ(*choices.rbegin(), 6 * 512U - 1);
        });
    }
}

TEST(Transform, FillsTablesOfManyLeaves) {
    Random random(2);
    const Tally tally = random_tally(20, 5000, 2, random);
    const Weigher weigher(tally);
    on_each_vector_level([&] {
        const std::vector<std::int64_t> weights = scanned_weights(tally, tally.ceiling() + 1);
        for (Key choice = 0; choice < weights.size(); choice += 997) ASSERT_EQ(weights[choice], weigher(choice));
    });
}

TEST(Transform, DoesNotOverflowAtTheEdgeOfALane) {
    for (const std::int64_t reach : {32766LL, 32767LL, 32768LL, 2147483647LL, 2147483648LL}) {
        for (const std::int64_t sign : {1, -1}) {
            expect_right_scans({9, reach, {{1, sign * (reach - 2)}, {0b110, sign}, {0b100000000, sign}}});
        }
    }
}

TEST(Weigher, AgreesWithTheDefinition) {
    Random random(3);
    for (const int dimension : {1, 9, 21, 32, 33, 48}) {
        for (const int columns : {0, 63, 64, 65, 5000}) {
            const Tally tally = random_tally(dimension, columns, columns == 64 ? 1 : 300, random);
            const Weigher weigher(tally);
            on_each_vector_level([&] {
                for (int trial = 0; trial < 20; ++trial) {
                    const Key choice = random.next();
                    ASSERT_EQ(weigher(choice), plain_weight(tally, choice));
                }
            });
        }
    }
}

TEST(Popcount, CountsAndFindsTheNearestOnEveryTarget) {
    Random random(4);
    on_each_vector_level([&] {
        for (const std::size_t size : {0, 63, 64, 65, 1000}) {
            const Bits left = random_bits(size, random);
            const Bits right = random_bits(size, random);
            std::int64_t ones = 0;
            std::int64_t differences = 0;
            for (std::size_t index = 0; index < size; ++index) {
                ones += bit(left, index) ? 1 : 0;
                differences += bit(left, index) != bit(right, index) ? 1 : 0;
            }
            EXPECT_EQ(count_ones(left), ones);
            EXPECT_EQ(distance(left, right), differences);
        }
        const std::vector<Bits256> choices{{~0ULL, ~0ULL, ~0ULL, ~0ULL}, {1, 0, 0, 7}, {0, 3, 1, 1}};
        EXPECT_EQ(nearest({}, choices).index, 1);
        EXPECT_EQ(nearest({}, choices).distance, 4);
        EXPECT_EQ(nearest({}, std::span(choices).first(1)).distance, 256);
    });
}

TEST(Sieve, PassesEveryMemberAndFewStrangers) {
    Random random(5);
    on_each_vector_level([&] {
        for (const std::uint32_t members : {1, 63, 64, 65, 1000}) {
            Sieve sieve(members);
            const Key offset = random.next() >> 16U;
            std::vector<Key> keys(2 * members + 1);
            for (Key& key : keys) key = random.next() >> 16U;
            for (std::uint32_t index = 0; index < members; ++index) sieve.add(keys[2 * index] ^ offset);
            std::vector<std::uint32_t> passed;
            std::vector<Tag> tags(keys.size() + Sieve::padding);
            std::transform(keys.begin(), keys.end(), tags.begin(), tag_of);
            sieve.sift(std::array{tag_of(offset)}, std::span(tags).first(keys.size()), passed);
            std::erase_if(passed, [&](std::uint32_t index) { return !sieve.confirms(keys.at(index) ^ offset); });
            const std::set<std::uint32_t> indices(passed.begin(), passed.end());
            for (std::uint32_t index = 0; index < members; ++index) ASSERT_TRUE(indices.contains(2 * index));
            EXPECT_LT(*indices.rbegin(), keys.size());
            EXPECT_LE(passed.size(), members + 1 + members / 50);
        }
    });
}

TEST(LightList, HoldsWholeLevelsOnlyHoweverLittleRoomItHas) {
    Random random(6);
    const Tally tally = random_tally(14, 200, 9, random);
    const std::vector<std::int64_t> weights = plain_weights(tally);
    for (const std::uint64_t room : {0, 3000, 50'000, 1'000'000}) {
        LightList list(tally, tally.floor() - 3, 1);
        with_open_search([&](Search& search) {
            for (int round = 0; round < 3; ++round) {
                const std::uint64_t before = list.bytes();
                EXPECT_NE(list.deepen(10'000, room, search), Ending::stopped);
                if (list.covers(10'000)) break;
                EXPECT_LE(list.bytes() - before, room);
            }
        });
        EXPECT_TRUE(list.covers(list.lightest()) || room == 0);
        for (int level = 0; list.covers(level) && list.weight_at(level) <= tally.ceiling(); ++level) {
            std::multiset<Key> expected;
            for (Key key = 0; key < weights.size(); ++key) {
                if (weights[key] >= list.weight_at(level) && weights[key] < list.weight_at(level + 1))
                    expected.insert(key);
            }
            ASSERT_EQ(std::multiset<Key>(list[level].begin(), list[level].end()), expected);
        }
    }
}

}  // namespace
}  // namespace fewest::gf2::test

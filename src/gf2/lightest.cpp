#include "gf2/lightest.hpp"

#include <algorithm>
#include <utility>

#include "gf2/elimination/information_sets.hpp"
#include "gf2/elimination/pattern_elimination.hpp"
#include "gf2/methods.hpp"
#include "gf2/pairs/pair_search.hpp"

namespace fewest::gf2 {
namespace {

// Each method's range of dimensions.
constexpr int most_to_enumerate = 5;
constexpr int fewest_to_pair = 22;
constexpr int most_to_transform_quickly = 28;
constexpr int most_to_transform = 40;
constexpr int most_to_pair_quickly = 48;
constexpr int most_to_pair = 64;

// About a second.
constexpr std::uint64_t brief_work = 2'000'000'000;

// Each of these returns whether the memory limit held it back.

bool try_pairs(const ClassTallies& classes, int candidate_bits, Search& search) {
    const int dimension = search.coset().dimension();
    std::optional<Pairing> pairing = dimension >= fewest_to_pair ? pair_up(classes) : std::nullopt;
    if (!pairing) return false;
    // Many ties can make the pairs dearer than the transform, which weighs eight words in the time of a candidate.
    const std::uint64_t most_candidates = std::uint64_t{1} << std::min(dimension - 3, candidate_bits);
    return search_pairs(std::move(*pairing), most_candidates, search).short_of_memory;
}

bool search_quickly(Search& search) {
    const int dimension = search.coset().dimension();
    if (dimension <= most_to_enumerate) enumerate(search);
    if (dimension <= most_to_enumerate || dimension > most_to_pair_quickly) return false;
    const std::optional<ClassTallies> classes = tally_classes(search, single_patterns(search.coset()));
    if (!classes) return true;
    const bool short_of_memory = try_pairs(*classes, 28, search);
    if (dimension <= most_to_transform_quickly && !search.settled()) transform_whole(joined(*classes), search);
    return short_of_memory;
}

bool search_thoroughly(std::uint64_t work, Search& search) {
    const int dimension = search.coset().dimension();
    // A stop during an exact method's preparations should still leave a good word.
    improve(work / 256, search);
    std::optional<ClassTallies> classes;
    if (dimension <= most_to_pair) classes = tally_classes(search, single_patterns(search.coset()));
    bool short_of_memory = dimension <= most_to_pair && (!classes || try_pairs(*classes, 39, search));
    // An entry of an elimination table costs as much as 64 of the transform's.
    short_of_memory |= eliminate_patterns(std::uint64_t{1} << std::clamp(dimension - 6, 0, 29), search);
    improve(work / 2, search);
    if (classes && dimension <= most_to_transform && !search.over()) transform_whole(joined(*classes), search);
    return short_of_memory;
}

}  // namespace

bool run_stage(Stage stage, int sharers, Search& search) {
    const std::uint64_t work = brief_work / sharers;
    if (stage == Stage::quick) return search_quickly(search);
    if (stage == Stage::thorough) return search_thoroughly(work, search);
    return search_information_sets(search.coset().dimension() <= most_to_pair ? work / 16 : work, search);
}

}  // namespace fewest::gf2

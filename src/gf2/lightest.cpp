#include "gf2/lightest.hpp"

#include <algorithm>
#include <utility>

#include "gf2/information_sets.hpp"
#include "gf2/methods.hpp"
#include "gf2/pair_search.hpp"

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

bool search_exactly(bool quickly, std::uint64_t improving_work, Search& search) {
    const int dimension = search.coset().dimension();
    const std::optional<ClassTallies> classes = tally_classes(search, single_patterns(search.coset()));
    if (!classes) return true;
    bool short_of_memory = false;
    if (std::optional<Pairing> pairing = dimension >= fewest_to_pair ? pair_up(*classes) : std::nullopt) {
        // Listing comes before the first candidate, and a stop during it should still leave a good word.
        if (!quickly) improve(improving_work / 256, search);
        // Many ties can make the pairs dearer than the transform, which weighs eight words in the time of a candidate.
        const int candidate_bits = std::min(dimension - 3, quickly ? 28 : 39);
        short_of_memory = search_pairs(std::move(*pairing), std::uint64_t{1} << candidate_bits, search).short_of_memory;
    }
    if (!quickly) improve(improving_work, search);
    if (dimension <= (quickly ? most_to_transform_quickly : most_to_transform) && !search.over()) {
        transform_whole(joined(*classes), search);
    }
    return short_of_memory;
}

}  // namespace

bool run_stage(Stage stage, int sharers, Search& search) {
    const int dimension = search.coset().dimension();
    const std::uint64_t work = brief_work / sharers;
    switch (stage) {
        case Stage::quick:
            if (dimension > most_to_enumerate)
                return dimension <= most_to_pair_quickly && search_exactly(true, 0, search);
            enumerate(search);
            return false;
        case Stage::sparse: return search_information_sets(dimension <= most_to_pair ? work / 16 : work, search);
        case Stage::thorough:
            if (dimension <= most_to_pair) return search_exactly(false, work, search);
            improve(work, search);
            return false;
    }
    return false;
}

}  // namespace fewest::gf2

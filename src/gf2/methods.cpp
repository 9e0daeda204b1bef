#include "gf2/methods.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "gf2/transform.hpp"

namespace fewest::gf2 {

void enumerate(Search& search) {
    const Coset& coset = search.coset();
    const Word words_a_poll = 1 + (1U << 20U) / (coset.length() + 1024);
    for (Word choice = 1; choice < Word{1} << coset.dimension(); ++choice) {
        if (choice % words_a_poll == 0 && search.over()) return;
        search.offer(coset.weigh({&choice, 1}), {&choice, 1});
    }
    search.prove_all();
}

void transform_whole(const Tally& tally, Search& search) {
    search.prove(tally.floor());
    const auto offer = [&](std::span<const Weighed> light) {
        for (const Weighed& word : light) search.offer(word.weight, {&word.choice, 1});
    };
    if (scan_weights(tally, {[&] { return search.target(); }, offer, true}, search)) search.prove_all();
}

void improve(std::uint64_t work, Search& search) {
    const Coset& coset = search.coset();
    // As many patterns as make the transform cost about what the tally does.
    const auto length = static_cast<std::uint64_t>(coset.length());
    const int size = std::min({coset.dimension(), 30, static_cast<int>(std::bit_width(length)) + 7});
    const std::uint64_t work_a_round = 96 * length + (std::uint64_t{1} << size) / 4;
    const int most_idle_rounds = 64 * coset.dimension() / size;

    Random random(1);
    std::vector<int> patterns(coset.dimension());
    std::iota(patterns.begin(), patterns.end(), 0);
    for (int idle = 0; idle < most_idle_rounds && work >= work_a_round && !search.over(); work -= work_a_round) {
        std::vector<Bits> choices;
        for (int index = 0; index < size; ++index) {
            std::swap(patterns[index], patterns[index + random.below(coset.dimension() - index)]);
            choices.push_back(unit_vector(coset.dimension(), patterns[index]));
        }
        const Standing start = search.standing();
        const std::optional<ClassTallies> classes = tally_classes(search, choices, start.choice);
        if (!classes) return;
        const auto offer = [&](std::span<const Weighed> light) {
            for (const Weighed& word : light) {
                Bits choice = start.choice;
                for_each_one({&word.choice, 1}, [&](std::size_t index) { add(choice, choices[index]); });
                search.offer(word.weight, choice);
            }
        };
        if (!scan_weights(joined(*classes), {[&] { return search.target(); }, offer, true}, search)) return;
        idle = search.standing().weight < start.weight ? 0 : idle + 1;
    }
}

}  // namespace fewest::gf2

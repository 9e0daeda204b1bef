#include "gf2/methods.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/random.hpp"
#include "gf2/recorded.hpp"
#include "gf2/symmetry/folding.hpp"
#include "gf2/symmetry/symmetries.hpp"

namespace fewest::gf2 {
namespace {

std::vector<AffineMap> as_maps(const std::vector<Symmetry>& symmetries) {
    std::vector<AffineMap> maps;
    maps.reserve(symmetries.size());
    for (const Symmetry& symmetry : symmetries) {
        maps.emplace_back(static_cast<int>(symmetry.rows.rows()),
                          [&](Word choice) { return image_of({&choice, 1}, symmetry)[0]; });
    }
    return maps;
}

}  // namespace

Ending enumerate(const Coset& coset, Search& search) {
    // About a million positions between polls.
    const Word words_a_poll = 1 + (1U << 20U) / (coset.length() + 1024);
    // The known word is the first standing, so only a census has yet to meet it.
    for (Word choice = search.collects() ? 0 : 1; choice < Word{1} << coset.dimension(); ++choice) {
        if (choice % words_a_poll == 0 && search.over()) return search.ending();
        search.offer(coset.weigh({&choice, 1}), {&choice, 1});
    }
    search.prove_all();
    return Ending::finished;
}

Ending transform_whole(const Coset& coset, Search& search, int most_bits) {
    const int dimension = coset.dimension();
    if (dimension > most_transform_bits) return Ending::out_of_reach;
    Symmetries symmetries = find_symmetries(coset, false, search);
    if (!symmetries.empty() && !may_fold(search, "transform")) symmetries = {};
    if (search.watch().stopped() || (symmetries.empty() && dimension > most_bits)) return search.ending();
    ClassTallies classes;
    const Ending tallied = tally_classes(coset, single_patterns(coset), {}, search, classes);
    if (tallied != Ending::finished) return search.ending(tallied);
    Tally tally = joined(classes);
    search.prove(tally.floor());
    if (search.settled()) return Ending::finished;
    Folding folding;
    if (!symmetries.empty()) {
        folding = fold(tally, as_maps(symmetries.shifts), as_maps(symmetries.turns), search);
        if (search.over() || std::ldexp(folding.share(), dimension - most_bits) > 1) return search.ending();
    }

    ScanTasks scanned{.session = search.journal().session(), .last = true};
    const auto offer = [&](std::span<const Weighed> light) {
        for (const Weighed& word : light) {
            const Word choice = symmetries.empty() ? word.choice : folding.to_old(word.choice);
            search.offer(word.weight, {&choice, 1});
        }
    };
    const Scan scan{[&] { return search.target(); }, offer, !search.collects()};
    const auto run = [&] {
        folding.skip_images(dimension, scanned.done);
        return scan_weights(tally, scan, search.watch(), scanned);
    };
    const auto plan = [&] { return fingerprint(tally) + transform_task_bits() + folding.fingerprint(); };
    return run_recorded(search, "transform", plan, scanned.done, run);
}

Ending improve(const Coset& coset, std::uint64_t work, Search& search) {
    // As many patterns as make the transform cost about what the tally does, which is some 96 operations a position.
    const auto length = static_cast<std::uint64_t>(coset.length());
    const int size = std::min({coset.dimension(), 30, static_cast<int>(std::bit_width(length)) + 7});
    const std::uint64_t work_a_round = 96 * length + (std::uint64_t{1} << size) / 4;
    // By then each pattern has been tried about 64 times in vain.
    const int most_idle_rounds = 64 * coset.dimension() / size;

    Random random(1 + search.round());
    std::vector<int> patterns(coset.dimension());
    std::iota(patterns.begin(), patterns.end(), 0);
    for (int idle = 0; idle < most_idle_rounds && work >= work_a_round && !search.over(); work -= work_a_round) {
        std::vector<Bits> choices;
        for (int index = 0; index < size; ++index) {
            std::swap(patterns[index], patterns[index + random.below(coset.dimension() - index)]);
            choices.push_back(unit_vector(coset.dimension(), patterns[index]));
        }
        const Standing start = search.standing();
        ClassTallies classes;
        if (tally_classes(coset, choices, start.choice, search, classes) != Ending::finished) break;
        const auto offer = [&](std::span<const Weighed> light) {
            for (const Weighed& word : light) {
                Bits choice = start.choice;
                for_each_one({&word.choice, 1}, [&](std::size_t index) { add(choice, choices[index]); });
                search.offer(word.weight, choice);
            }
        };
        const Scan scan{[&] { return search.target(); }, offer, true};
        if (scan_weights(joined(classes), scan, search.watch()) != Ending::finished) break;
        idle = search.standing().weight < start.weight ? 0 : idle + 1;
    }
    return search.ending();
}

Ending improve_afresh(const Coset& coset, std::uint64_t work, Search& search) {
    Random random(search.round());
    Standing other{Bits(words_for(coset.dimension()))};
    for (Word& word : other.choice) word = random.next();
    other.choice.back() &= last_word_mask(coset.dimension());
    other.weight = coset.weigh(other.choice);
    Search descent(other, search.watch());
    descent.set_round(search.round());
    improve(coset, work, descent);
    search.offer(other.weight, other.choice);
    return search.ending();
}

}  // namespace fewest::gf2

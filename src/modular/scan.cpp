#include "modular/scan.hpp"

#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "gf2/recorded.hpp"
#include "modular/lanes.hpp"
#include "tasks/batch.hpp"

namespace fewest::modular {
namespace {

constexpr std::int64_t no_word = std::numeric_limits<std::int64_t>::max() / 2;

// Adds the links from `first` on, with the digits of a number in the mixed radix of their orders as factors.
void add_links(const Split& split, std::size_t first, std::uint64_t number, Digits& word) {
    for (std::size_t index = first; number > 0; number /= split.links[index++].order) {
        const Split::Link& link = split.links[index];
        add_multiple(word, link.digits, static_cast<int>(number % link.order), split.modulus);
    }
}

// What some positions of a group cost with an option added.
std::int64_t cost_with(const Coset& coset, const Digits& word, std::span<const std::uint32_t> positions,
                       const Digits& option) {
    const Split& split = *coset.structure->split;
    std::int64_t cost = 0;
    for (const std::uint32_t position : positions) {
        cost += coset.weight(position) * reduced(word[position] + option[split.slots[position]], split.modulus);
    }
    return cost;
}

// For each group, a row for each option on the lanes' own positions, then one for each digit of each shared position.
std::vector<std::int64_t> table_of(const Coset& coset, std::size_t padded_lanes) {
    const Split& split = *coset.structure->split;
    std::vector<std::int64_t> table(split.entries, no_word);
    for (std::size_t lane = 0; lane < split.lanes; ++lane) {
        Digits change(coset.known.size());
        add_links(split, 0, lane, change);
        Digits word = coset.known;
        add_multiple(word, change, 1, split.modulus);
        std::size_t row = 0;
        for (const Split::Group& group : split.groups) {
            for (const Digits& option : group.options) {
                table[row++ * padded_lanes + lane] = cost_with(coset, word, group.of_lanes, option);
            }
            for (const std::uint32_t position : group.shared) {
                for (int digit = 0; digit < split.modulus; ++digit) {
                    table[row++ * padded_lanes + lane] =
                        coset.weight(position) * reduced(digit + change[position], split.modulus);
                }
            }
        }
    }
    return table;
}

// Offers the light words that one choice of the links gives, with an option from each group.
class Completer {
public:
    Completer(const Coset& coset, Digits word, gf2::Search& search)
        : coset_(&coset),
          split_(&*coset.structure->split),
          search_(&search),
          word_(std::move(word)),
          costs_(split_->groups.size()),
          chosen_(costs_.size()),
          least_(costs_.size() + 1, std::vector(split_->ties.size(), no_word)) {
        least_.back()[0] = 0;
        for (std::size_t index = costs_.size(); index-- > 0;) {
            const Split::Group& group = split_->groups[index];
            for (std::size_t option = 0; option < group.options.size(); ++option) {
                std::int64_t& cost = costs_[index].emplace_back();
                for (const auto* positions : {&group.of_lanes, &group.shared, &group.of_steps}) {
                    cost += cost_with(coset, word_, *positions, group.options[option]);
                }
                for (std::size_t tie = 0; tie < split_->ties.size(); ++tie) {
                    least_[index][tie] = std::min(least_[index][tie],
                                                  cost + least_[index + 1][split_->tie_sums[tie][group.ties[option]]]);
                }
            }
        }
    }

    void run() {
        Digits change = word_;
        add_multiple(change, coset_->known, split_->modulus - 1, split_->modulus);
        const auto tie = std::find(split_->ties.begin(), split_->ties.end(), split_->patterns.remainder(change));
        ensure(tie != split_->ties.end(), "a link that is no sum of patterns and options");
        choose(0, static_cast<std::size_t>(tie - split_->ties.begin()), 0);
    }

private:
    void choose(std::size_t index, std::size_t tie, std::int64_t cost) {
        if (cost + least_[index][tie] >= search_->target() || search_->watch().stopped()) return;
        if (index == costs_.size()) return offer(cost);
        // The best option first, so that a search for the minimum offers one word.
        for (const bool best : {true, false}) {
            for (std::size_t option = 0; option < costs_[index].size(); ++option) {
                const std::size_t next = split_->tie_sums[tie][split_->groups[index].ties[option]];
                if ((costs_[index][option] + least_[index + 1][next] == least_[index][tie]) != best) continue;
                chosen_[index] = option;
                choose(index + 1, next, cost + costs_[index][option]);
            }
        }
    }

    void offer(std::int64_t cost) {
        Digits word = word_;
        for (std::size_t position = 0; position < word.size(); ++position) {
            const std::uint32_t group = split_->group_of[position];
            word[position] =
                reduced(word[position] + split_->groups[group].options[chosen_[group]][split_->slots[position]],
                        split_->modulus);
        }
        search_->offer(cost, coset_->name(word));
        if (++offers_ % 256 == 0) search_->watch().poll();
    }

    const Coset* coset_;
    const Split* split_;
    gf2::Search* search_;
    Digits word_;
    std::vector<std::vector<std::int64_t>> costs_;
    std::vector<std::size_t> chosen_;
    // For each group and each tie that is left before it, the least that it and the later ones cost in a word.
    std::vector<std::vector<std::int64_t>> least_;
    std::uint64_t offers_ = 0;
};

// One thread's way through the steps of its tasks.
class Scanner {
public:
    Scanner(const Coset& coset, std::span<const std::int64_t> table, std::size_t padded_lanes, std::size_t task_link,
            gf2::Search& search)
        : coset_(&coset),
          split_(&*coset.structure->split),
          exact_(table),
          lanes_(padded_lanes),
          task_link_(task_link),
          search_(&search),
          constants_(split_->groups.size()),
          changed_(task_link) {
        for (const Split::Group& group : split_->groups) {
            terms_.resize(terms_.size() + 2 + group.options.size() * (2 + group.shared.size()));
            for (std::size_t link = split_->lane_links; link < task_link; ++link) {
                for (const std::uint32_t position : group.of_steps) {
                    if (split_->links[link].digits[position] != 0) changed_[link].push_back(position);
                }
            }
        }
    }

    // Each step adds one link, in a Gray code. What a link has added stays: it only changes where its next round
    // starts.
    Ending run(std::uint64_t task) {
        word_ = coset_->known;
        add_links(*split_, task_link_, task, word_);
        for (std::size_t index = 0; index < constants_.size(); ++index) {
            const Split::Group& group = split_->groups[index];
            constants_[index].clear();
            for (const Digits& option : group.options)
                constants_[index].push_back(cost_with(*coset_, word_, group.of_steps, option));
        }
        for (std::vector<int> factors(task_link_); try_lanes();) {
            std::size_t link = split_->lane_links;
            for (; link < task_link_ && ++factors[link] == split_->links[link].order; ++link) factors[link] = 0;
            if (link == task_link_) return Ending::finished;
            add_link(link);
        }
        return Ending::stopped;
    }

private:
    void add_link(std::size_t link) {
        const Digits& digits = split_->links[link].digits;
        const auto modulus = static_cast<Digit>(split_->modulus);
        for (const std::uint32_t position : changed_[link]) {
            const std::uint32_t group = split_->group_of[position];
            const std::uint32_t slot = split_->slots[position];
            const std::int64_t weight = coset_->weight(position);
            const Digit old = word_[position];
            const Digit added = digits[position];
            std::int64_t* constant = constants_[group].data();
            for (const Digits& option : split_->groups[group].options) {
                const Digit before = reduced(old + option[slot], modulus);
                *constant++ += weight * (reduced(before + added, modulus) - before);
            }
        }
        add_multiple(word_, digits, 1, modulus);
    }

    bool try_lanes() {
        const std::int64_t heaviest = search_->target() - 1;
        if (heaviest < 0 || search_->settled()) return false;
        light_.clear();
        if (heaviest < std::numeric_limits<std::uint8_t>::max()) {
            sift(narrow_, heaviest, 0);
        } else {
            int shift = 0;
            while (heaviest >> shift >= std::numeric_limits<std::uint16_t>::max()) ++shift;
            if (std::exchange(shift_, shift) != shift) wide_.clear();
            sift(wide_, heaviest, shift);
        }
        for (const std::uint32_t lane : light_) {
            Digits word = word_;
            add_links(*split_, 0, lane, word);
            Completer(*coset_, std::move(word), *search_).run();
            if (search_->watch().poll()) return false;
        }
        return true;
    }

    template <class Lane>
    void sift(std::vector<Lane>& table, std::int64_t heaviest, int shift) {
        const auto rounded = [shift](std::int64_t cost) {
            return static_cast<Lane>(std::min<std::int64_t>(cost >> shift, std::numeric_limits<Lane>::max()));
        };
        if (table.empty()) {
            table.resize(exact_.size() + 64);
            std::transform(exact_.begin(), exact_.end(), aligned(table), rounded);
        }
        const auto modulus = static_cast<Digit>(split_->modulus);
        const auto lanes = static_cast<std::uint32_t>(lanes_);
        const Digit* const word = word_.data();
        const std::uint32_t* const slots = split_->slots.data();
        std::uint32_t* term = terms_.data();
        std::uint32_t row = 0;
        for (std::size_t index = 0; index < constants_.size(); ++index) {
            const Split::Group& group = split_->groups[index];
            const auto options = static_cast<std::uint32_t>(group.options.size());
            const auto shared = static_cast<std::uint32_t>(group.shared.size());
            *term++ = options;
            *term++ = 1 + shared;
            for (std::uint32_t option = 0; option < options; ++option) {
                *term++ = rounded(constants_[index][option]);
                *term++ = (row + option) * lanes;
                const Digit* const added = group.options[option].data();
                std::uint32_t first = row + options;
                for (const std::uint32_t position : group.shared) {
                    const Digit digit =
                        option == 0 ? word[position] : reduced(word[position] + added[slots[position]], modulus);
                    *term++ = (first + digit) * lanes;
                    first += modulus;
                }
            }
            row += options + modulus * shared;
        }
        find_light_lanes(LaneSums<Lane>{terms_, aligned(table), lanes_, rounded(heaviest)}, light_);
    }

    // A load that straddles two lines of the cache costs double.
    template <class Lane>
    static Lane* aligned(std::vector<Lane>& table) {
        void* start = table.data();
        std::size_t space = table.size() * sizeof(Lane);
        return static_cast<Lane*>(std::align(64, 1, start, space));
    }

    const Coset* coset_;
    const Split* split_;
    std::span<const std::int64_t> exact_;
    std::size_t lanes_;
    std::size_t task_link_;
    gf2::Search* search_;
    Digits word_;
    // For each group and option, what the positions cost that no lane changes; and those of them that each link
    // changes.
    std::vector<std::vector<std::int64_t>> constants_;
    std::vector<std::vector<std::uint32_t>> changed_;
    std::vector<std::uint32_t> terms_;
    std::vector<std::uint8_t> narrow_;
    std::vector<std::uint16_t> wide_;
    int shift_ = 0;
    std::vector<std::uint32_t> light_;
};

// All that the meaning of a task rests on.
std::uint64_t fingerprint_of(const Split& split, std::size_t task_link) {
    tasks::Packer packer;
    packer.number(task_link).numbers(split.group_of);
    for (const Split::Link& link : split.links) packer.numbers(link.digits).number(link.order);
    return tasks::fingerprint(packer.take());
}

}  // namespace

Ending scan_split(const Coset& coset, gf2::Search& search) {
    const Split& split = *coset.structure->split;
    const std::uint64_t room = std::max<std::uint64_t>(search.watch().memory_limit(), 1U << 22U) / split.entries;
    if (room < 11) return Ending::out_of_memory;
    const std::size_t padded_lanes = (split.lanes + 127) / 128 * 128;
    const std::vector<std::int64_t> table = table_of(coset, padded_lanes);

    tasks::Batch batch{.size = 1,
                       .seconds = split.seconds,
                       .work_after = 0,
                       .most_threads = static_cast<int>(std::min<std::uint64_t>((room - 8) / 3, 1024))};
    std::size_t task_link = split.links.size();
    while (task_link > split.lane_links &&
           static_cast<double>(batch.size) * 20 * tasks::seconds_a_thread() < batch.seconds) {
        batch.size *= split.links[--task_link].order;
    }
    batch.make_runner = [&] {
        return [scanner = std::make_shared<Scanner>(coset, table, padded_lanes, task_link, search)](
                   std::uint64_t task) { return scanner->run(task); };
    };
    tasks::TaskSet done;
    return gf2::run_recorded(
        search, "scan", [&] { return fingerprint_of(split, task_link); }, done,
        [&] { return tasks::run(batch, done, search.watch()); });
}

}  // namespace fewest::modular

#include "modular/walk.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "tasks/batch.hpp"

namespace fewest::modular {
namespace {

// What a branch costs besides its digits.
constexpr std::int64_t work_a_branch = 256;
constexpr double seconds_a_digit = 4e-11;

// A chain, a word and the weights in one order. Each link's positions are padded with zeros to whole vectors.
struct Layout {
    Layout(const Coset& coset, const Chain& chain, DigitsView word) {
        const std::size_t fixed = chain.links.empty() ? word.size() : chain.links.front().first;
        for (std::size_t index = 0; index < fixed; ++index) {
            const std::uint32_t position = chain.positions[index];
            fixed_weight += word[position] * coset.weight(position);
        }
        places.resize(word.size() - fixed);
        for (const Chain::Link& link : chain.links) {
            for (std::size_t index = link.first; index < link.end; ++index) {
                places[index - fixed] = starts.back() + index - link.first;
            }
            starts.push_back(starts.back() +
                             (link.end - link.first + vector_digits - 1) / vector_digits * vector_digits);
        }
        for (const Chain::Link& link : chain.links) {
            const std::size_t first = starts[links.size()];
            Digits& digits = links.emplace_back(starts.back() - first);
            for (std::size_t index = 0; index < link.digits.size(); ++index) {
                digits[places[link.first + index - fixed] - first] = link.digits[index];
            }
        }
        start.resize(starts.back());
        for (std::size_t index = fixed; index < word.size(); ++index) {
            const std::uint32_t position = chain.positions[index];
            start[places[index - fixed]] = word[position];
            std::uint32_t rest = coset.weights.empty() ? 0 : coset.weights[position];
            for (std::size_t plane = 0; rest > 0; ++plane, rest >>= plane_bits) {
                planes[plane].resize(starts.back());
                planes[plane][places[index - fixed]] = static_cast<std::int16_t>(rest % (1U << plane_bits));
            }
        }
    }

    std::int64_t fixed_weight = 0;
    // Where each link's positions start, and where each position that some link changes lies.
    std::vector<std::size_t> starts{0};
    std::vector<std::size_t> places;
    // From their own start on.
    std::vector<Digits> links;
    Digits start;
    std::array<std::vector<std::int16_t>, 3> planes;
};

class Walker {
public:
    Walker(const Layout& layout, const Chain& chain, DigitsView start, std::int64_t work, gf2::Search& search)
        : layout_(&layout), chain_(&chain), start_(start), work_(work), search_(&search), word_(layout.start) {}

    // The first links' factors are the digits of `task`, in the mixed radix of their orders.
    Ending run(std::uint64_t task, std::size_t links_of_task) {
        word_ = layout_->start;
        std::int64_t weight = layout_->fixed_weight;
        for (std::size_t depth = 0; depth < links_of_task; ++depth) {
            const auto order = static_cast<std::uint64_t>(chain_->links[depth].order);
            add_link(depth, static_cast<int>(task % order));
            task /= order;
            std::int64_t settled = 0;
            weigh(depth, {&settled, 1});
            weight += settled;
        }
        return weight < search_->target() ? descend(links_of_task, weight) : Ending::finished;
    }

    [[nodiscard]] std::int64_t work_left() const { return work_ - work_since_poll_; }

private:
    struct Branch {
        std::int64_t weight;
        int factor;
    };
    // A level of the walk, whose branches are sorted by weight. The word holds `factor` times its link.
    struct Level {
        std::array<Branch, highest_modulus> branches;
        int count;
        int next;
        int factor;
    };

    // Chains can be thousands of links long, so the stack is its own.
    Ending descend(std::size_t top, std::int64_t weight) {
        if (top == chain_->links.size()) {
            offer(weight);
            return Ending::finished;
        }
        levels_.resize(chain_->links.size());
        open(top, weight);
        for (std::size_t depth = top;;) {
            if (work_since_poll_ >= digits_a_poll() || work_since_poll_ >= work_) {
                work_ -= std::exchange(work_since_poll_, 0);
                if (search_->over()) return Ending::stopped;
                if (work_ <= 0) return Ending::paused;
            }
            Level& level = levels_[depth];
            if (level.next == level.count || level.branches[level.next].weight >= search_->target()) {
                // What this link added stays in the word. It is a sum of later links than the level above.
                if (depth-- == top) return Ending::finished;
                continue;
            }
            const Branch branch = level.branches[level.next++];
            const int step = branch.factor - std::exchange(level.factor, branch.factor);
            add_link(depth, step < 0 ? step + chain_->modulus : step);
            if (depth + 1 == levels_.size()) {
                offer(branch.weight);
            } else {
                open(++depth, branch.weight);
            }
        }
    }

    void open(std::size_t depth, std::int64_t weight) {
        const std::size_t size = layout_->starts[depth + 1] - layout_->starts[depth];
        const int order = chain_->links[depth].order;
        Level& level = levels_[depth];
        level.count = level.next = level.factor = 0;
        std::array<std::int64_t, highest_modulus> weights{};
        weigh(depth, std::span(weights).first(order));
        for (int factor = 0; factor < order; ++factor) {
            const Branch branch{weight + weights[factor], factor};
            if (branch.weight >= search_->target()) continue;
            int place = level.count++;
            for (; place > 0 && level.branches[place - 1].weight > branch.weight; --place) {
                level.branches[place] = level.branches[place - 1];
            }
            level.branches[place] = branch;
        }
        work_since_poll_ += order * static_cast<std::int64_t>(size + work_a_branch);
    }

    // What the positions that a link settles weigh, for each of its first factors.
    void weigh(std::size_t depth, std::span<std::int64_t> weights) {
        const std::size_t first = layout_->starts[depth];
        Multiples multiples{&word_[first], layout_->links[depth].data(), layout_->starts[depth + 1] - first,
                            chain_->modulus};
        for (std::size_t plane = 0; plane < multiples.planes.size() && !layout_->planes[plane].empty(); ++plane) {
            multiples.planes[plane] = &layout_->planes[plane][first];
        }
        weigh_multiples(multiples, scratch_.data(), weights);
    }

    void add_link(std::size_t depth, int factor) {
        if (factor == 0) return;
        const Digits& link = layout_->links[depth];
        add_multiple(std::span(word_).subspan(layout_->starts[depth]), link, factor, chain_->modulus);
        work_since_poll_ += static_cast<std::int64_t>(link.size());
    }

    void offer(std::int64_t weight) {
        Digits word(start_.begin(), start_.end());
        const std::size_t fixed = word.size() - layout_->places.size();
        for (std::size_t index = fixed; index < word.size(); ++index) {
            word[chain_->positions[index]] = word_[layout_->places[index - fixed]];
        }
        search_->offer(weight, packed(word));
        work_since_poll_ += 32 * static_cast<std::int64_t>(word.size());
    }

    const Layout* layout_;
    const Chain* chain_;
    DigitsView start_;
    std::int64_t work_;
    gf2::Search* search_;
    Digits word_;
    Digits scratch_ = Digits(word_.size());
    std::vector<Level> levels_;
    std::int64_t work_since_poll_ = 0;
};

}  // namespace

Ending walk(const Coset& coset, const Chain& chain, DigitsView start, std::int64_t& work, gf2::Search& search) {
    const Layout layout(coset, chain, start);
    Walker walker(layout, chain, start, work, search);
    const Ending ending = walker.run(0, 0);
    work = walker.work_left();
    return ending;
}

Ending walk_whole(const Coset& coset, gf2::Search& search) {
    const Chain& chain = *coset.chain;
    const Layout layout(coset, chain, coset.known);
    tasks::Batch batch{.size = 1, .seconds = seconds_a_digit * work_of_walk(chain), .work_after = 0};
    // Enough tasks to share out evenly and to show progress, while each is still worth a thread.
    constexpr std::uint64_t enough_tasks = 4096;
    std::size_t links_of_task = 0;
    while (links_of_task < chain.links.size() && batch.size < enough_tasks &&
           static_cast<double>(batch.size) * tasks::seconds_a_thread() < batch.seconds) {
        batch.size *= chain.links[links_of_task++].order;
    }
    batch.make_runner = [&] {
        const std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
        return [&, walker = std::make_shared<Walker>(layout, chain, coset.known, no_limit, search)](
                   std::uint64_t task) { return walker->run(task, links_of_task); };
    };
    tasks::TaskSet done;
    return tasks::run(batch, done, search.watch());
}

double work_of_walk(const Chain& chain) noexcept {
    if (chain.links.empty()) return 0;
    // The last link is weighed once for each word, and those above it add at most as much again.
    const Chain::Link& last = chain.links.back();
    return std::exp2(std::min(chain.size_bits(), 512.0)) *
           static_cast<double>(last.end - last.first + 2 * work_a_branch);
}

}  // namespace fewest::modular

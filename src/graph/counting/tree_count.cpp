#include "graph/counting/tree_count.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace fewest::graph {
namespace {

bool has_none(const std::vector<Word>& set) {
    return std::all_of(set.begin(), set.end(), [](Word word) { return word == 0; });
}

}  // namespace

TreeCount::TreeCount(const Graph& graph, Worth optimum, int within)
    : optimum_(optimum),
      within_(within),
      is_weighted_(graph.is_weighted()),
      everyone_((graph.size() + word_bits - 1) / word_bits),
      neighbours_(graph.size() * everyone_.size()) {
    known_.max_load_factor(0.3F);
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        everyone_[vertex / word_bits] |= bit(vertex % word_bits);
        weights_.push_back(graph.weight(vertex));
        Word* const around = &neighbours_[vertex * everyone_.size()];
        graph.for_each_neighbour(vertex, [&](int other) { around[other / word_bits] |= bit(other % word_bits); });
    }
}

template <class Visit>
void TreeCount::grow_clique(const Set& open, Set& joinable, Visit visit) const {
    joinable = open;
    const std::size_t words = open.size();
    for (std::size_t word = 0; word < words; ++word) {
        while (joinable[word] != 0) {
            const int vertex = static_cast<int>(word) * word_bits + std::countr_zero(joinable[word]);
            const Word* const around = neighbours(vertex);
            for (std::size_t later = word; later < words; ++later) joinable[later] &= around[later];
            visit(vertex);
        }
    }
}

// The first clique, since that order makes the same remainders recur. But where a set needs a member of every clique of
// the cover, the smallest fails soonest.
TreeCount::Set TreeCount::clique_to_branch_on(const Set& open, Worth least) {
    const std::size_t words = open.size();
    uncovered_ = open;
    cliques_.clear();
    std::size_t smallest = 0;
    int fewest = most_vertices + 1;
    Worth found = 0;
    do {
        const std::size_t start = cliques_.size();
        cliques_.resize(start + words, 0);
        int members = 0;
        grow_clique(uncovered_, joinable_, [&](int vertex) {
            uncovered_[vertex / word_bits] ^= bit(vertex % word_bits);
            cliques_[start + vertex / word_bits] |= bit(vertex % word_bits);
            ++members;
        });
        if (members < fewest) smallest = start;
        fewest = std::min(fewest, members);
        ++found;
    } while (found <= least && !has_none(uncovered_));
    const Word* const chosen = &cliques_[found == least ? smallest : 0];
    return {chosen, chosen + words};
}

template <class Visit>
void TreeCount::for_each_branch(const Set& open, Worth least, Visit visit) {
    Set rest = clique_to_branch_on(open, least);
    for (std::size_t word = 0; word < open.size(); ++word) rest[word] ^= open[word];
    Set left(open.size());
    for (std::size_t word = 0; word < open.size(); ++word) {
        for_each_bit(open[word] ^ rest[word], [&](int place) {
            const int vertex = static_cast<int>(word) * word_bits + place;
            for (std::size_t other = 0; other < open.size(); ++other)
                left[other] = rest[other] & ~neighbours(vertex)[other];
            visit(vertex, left);
        });
    }
    visit(-1, rest);
}

// Each clique pays what its first member lacks. It ends early at `enough`, since more would cut nothing off.
Worth TreeCount::cover_bound(const Set& open, Worth enough) {
    uncovered_ = open;
    if (is_weighted_) unpaid_ = weights_;
    Worth bound = 0;
    while (bound < enough && !has_none(uncovered_)) {
        int price = is_weighted_ ? 0 : 1;
        grow_clique(uncovered_, joinable_, [&](int vertex) {
            if (is_weighted_) {
                if (price == 0) price = unpaid_[vertex];
                unpaid_[vertex] -= price;
                if (unpaid_[vertex] > 0) return;
            }
            uncovered_[vertex / word_bits] ^= bit(vertex % word_bits);
        });
        bound += price;
    }
    return bound;
}

TreeCount::Set TreeCount::split_off_component(Set& rest) {
    Set component = rest;
    Set& pending = joinable_;
    pending.assign(rest.size(), 0);
    const auto is_used = [](Word word) { return word != 0; };
    const auto first = std::find_if(rest.begin(), rest.end(), is_used);
    pending[first - rest.begin()] = bit(std::countr_zero(*first));
    *first &= *first - 1;
    for (auto next = pending.begin();
         !has_none(rest) && (next = std::find_if(pending.begin(), pending.end(), is_used)) != pending.end();) {
        const Word* const around =
            neighbours(static_cast<int>(next - pending.begin()) * word_bits + std::countr_zero(*next));
        *next &= *next - 1;
        for (std::size_t word = 0; word < rest.size(); ++word) {
            pending[word] |= rest[word] & around[word];
            rest[word] &= ~around[word];
        }
    }
    for (std::size_t word = 0; word < rest.size(); ++word) component[word] ^= rest[word];
    return component;
}

Spectrum TreeCount::count(const Set& open, Worth least) {
    ++steps_;
    if (has_none(open)) return least <= 0 ? Spectrum{0, {1}} : Spectrum();
    if (meter_->spend(50 * std::ssize(open))) return {};
    if (const auto found = known_.find(open); found != known_.end() && found->second.least <= least) {
        return found->second.spectrum.best >= least ? found->second.spectrum : Spectrum();
    }
    if (cover_bound(open, least) < least) return {};

    const std::int64_t steps_before = steps_;
    Spectrum spectrum = count_afresh(open, least);
    if (meter_->spend(std::ssize(spectrum.counts)) || steps_ - steps_before < least_remembered_steps()) return spectrum;
    const auto [place, is_new] = known_.try_emplace(open);
    known_bytes_ += (is_new ? sizeof(Known) + 120 + sizeof(Word) * open.size() : 0) + spectrum.bytes();
    known_bytes_ -= place->second.spectrum.bytes();
    place->second = {least, spectrum};
    meter_->afford(known_bytes_);
    return spectrum;
}

Spectrum TreeCount::count_afresh(const Set& open, Worth least) {
    Set rest = open;
    if (const Set component = split_off_component(rest); !has_none(rest)) {
        const Spectrum first = count(component, least - cover_bound(rest, std::numeric_limits<Worth>::max()));
        return first.empty() ? first : first.times(count(rest, least - first.best), within_, *meter_);
    }
    Spectrum spectrum;
    for_each_branch(open, least, [&](int vertex, const Set& left) {
        const int gain = vertex < 0 ? 0 : weights_[vertex];
        spectrum.add(count(left, std::max(least, spectrum.best - within_) - gain), gain, within_);
    });
    return spectrum;
}

// Goes the way of `count_afresh`, into the branch that holds the number. `best` is the optimum of `open`.
void TreeCount::select(const Set& open, Worth best, BigCount number, Vertices& set) {
    if (has_none(open) || meter_->stopped()) return;
    Set rest = open;
    if (const Set component = split_off_component(rest); !has_none(rest)) {
        const Spectrum first = count(component, best - cover_bound(rest, std::numeric_limits<Worth>::max()));
        if (meter_->stopped()) return;
        select(component, first.best, number % first.counts[0], set);
        return select(rest, best - first.best, number / first.counts[0], set);
    }
    for_each_branch(open, best, [&](int vertex, const Set& left) {
        if (number < 0) return;
        const Worth needed = best - (vertex < 0 ? 0 : weights_[vertex]);
        const BigCount sets = count(left, needed).at(0);
        if (number < sets) {
            if (vertex >= 0) set.push_back(vertex);
            select(left, needed, number, set);
        }
        number -= sets;
    });
}

// Goes the way of `select` with all numbers at once. Larger remainders go first, so each is visited only once.
std::vector<double> TreeCount::shares(Meter& meter) {
    meter_ = &meter;
    struct Passing {
        Worth best = 0;
        double share = 0;
    };
    std::map<std::pair<int, Set>, Passing> waiting;
    const auto pass_on = [&](const Set& open, Worth best, double share) {
        int size = 0;
        for (const Word word : open) size += std::popcount(word);
        if (size == 0) return;
        Passing& passing = waiting[{-size, open}];
        passing = {best, passing.share + share};
    };
    std::vector<double> shares(weights_.size(), 0);
    pass_on(everyone_, optimum_, 1);
    while (!waiting.empty() && meter.afford(known_bytes_ + waiting.size() * (120 + sizeof(Word) * everyone_.size()))) {
        const auto next = waiting.extract(waiting.begin());
        const Set& open = next.key().second;
        const Passing passing = next.mapped();
        const BigCount all = count(open, passing.best).at(0);
        if (meter.stopped()) break;
        Set rest = open;
        if (const Set component = split_off_component(rest); !has_none(rest)) {
            const Worth first =
                count(component, passing.best - cover_bound(rest, std::numeric_limits<Worth>::max())).best;
            pass_on(component, first, passing.share);
            pass_on(rest, passing.best - first, passing.share);
            continue;
        }
        for_each_branch(open, passing.best, [&](int vertex, const Set& left) {
            const Worth needed = passing.best - (vertex < 0 ? 0 : weights_[vertex]);
            const BigCount sets = count(left, needed).at(0);
            if (sets.is_zero()) return;
            const double share = passing.share * share_of(sets, all);
            if (vertex >= 0) shares[vertex] += share;
            pass_on(left, needed, share);
        });
    }
    return shares;
}

Spectrum TreeCount::run(Meter& meter) {
    meter_ = &meter;
    return count(everyone_, optimum_ - within_);
}

Vertices TreeCount::set_at(BigCount number, Meter& meter) {
    meter_ = &meter;
    Vertices set;
    select(everyone_, optimum_, std::move(number), set);
    return set;
}

}  // namespace fewest::graph

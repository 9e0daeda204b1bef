#include "graph/bitsets/cover.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/vectors.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "graph/bitsets/cover.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fewest::graph::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<Word, 4> word_lanes;

// Sets are only written whole, since a vector cannot be read soon after a write to one of its words.
template <std::size_t size>
struct Bits {
    std::array<Word, size> words;

    static HWY_INLINE Bits from(const Word* source) {
        Bits bits;
        for (std::size_t at = 0; at < size; at += hn::Lanes(word_lanes))
            bits.store(hn::LoadU(word_lanes, source + at), at);
        return bits;
    }
    static HWY_INLINE Bits only(int vertex) {
        // Each row is 1 word among zeros, and is read from the place that puts that word where it belongs.
        static constexpr auto rows = [] {
            std::array<std::array<Word, 2 * size>, word_bits> table{};
            for (int place = 0; place < word_bits; ++place) table[place][size] = bit(place);
            return table;
        }();
        const auto place = static_cast<unsigned>(vertex);
        return from(&rows[place % word_bits][size - place / word_bits]);
    }

    [[nodiscard]] HWY_INLINE auto load(std::size_t at) const { return hn::LoadU(word_lanes, &words[at]); }
    HWY_INLINE void store(hn::Vec<decltype(word_lanes)> vector, std::size_t at) {
        hn::StoreU(vector, word_lanes, &words[at]);
    }

    HWY_INLINE Bits operator&(const Bits& other) const {
        Bits both;
        for (std::size_t at = 0; at < size; at += hn::Lanes(word_lanes))
            both.store(hn::And(load(at), other.load(at)), at);
        return both;
    }
    HWY_INLINE Bits operator|(const Bits& other) const {
        Bits either;
        for (std::size_t at = 0; at < size; at += hn::Lanes(word_lanes))
            either.store(hn::Or(load(at), other.load(at)), at);
        return either;
    }
    HWY_INLINE Bits operator-(const Bits& other) const {
        Bits rest;
        for (std::size_t at = 0; at < size; at += hn::Lanes(word_lanes))
            rest.store(hn::AndNot(other.load(at), load(at)), at);
        return rest;
    }

    // A bit for each word that has a member.
    [[nodiscard]] HWY_INLINE unsigned used_words() const {
        unsigned unused = 0;
        for (std::size_t at = 0; at < size; at += hn::Lanes(word_lanes)) {
            std::array<std::uint8_t, 8> mask{};
            hn::StoreMaskBits(word_lanes, hn::Eq(load(at), hn::Zero(word_lanes)), mask.data());
            unused |= unsigned{mask[0]} << at;
        }
        return unused ^ ((1U << size) - 1);
    }
    [[nodiscard]] HWY_INLINE bool any() const { return used_words() != 0; }
    [[nodiscard]] HWY_INLINE int count() const {
        int members = 0;
        for (const Word word : words) members += std::popcount(word);
        return members;
    }
    [[nodiscard]] HWY_INLINE int first() const {
        const int word = std::countr_zero(used_words());
        return word * word_bits + std::countr_zero(words[word]);
    }

    // One loop for all words, so that only its end is mispredicted.
    class Members {
    public:
        HWY_INLINE explicit Members(const Bits& bits) : left_(bits), used_(bits.used_words()) {}
        [[nodiscard]] HWY_INLINE bool any() const { return used_ != 0; }
        HWY_INLINE int next() {
            const int at = std::countr_zero(used_);
            const Word word = left_.words[at];
            left_.words[at] = word & (word - 1);
            used_ ^= static_cast<unsigned>((word & (word - 1)) == 0) << at;
            return at * word_bits + std::countr_zero(word);
        }

    private:
        Bits left_;
        unsigned used_;
    };
};

// A set has at most one member of each clique. A further vertex becomes a clique of its own at no cost if some group of
// cliques with it cannot all have a member. Each clique of that group then gains an *excuse*, a member that is no
// vertex, of which the group can use one. So the cliques can take part in further groups.
template <std::size_t size>
class Cover {
public:
    using Set = Bits<size>;
    using Members = typename Set::Members;

    explicit Cover(const BitGraph& graph) : neighbours_(graph.neighbours.data()) {}

    std::int64_t find_branches(const Set& open, int room, std::vector<int>& branches) {
        for (Members members(open); members.any();) cover(members.next(), std::min(room, most_cliques - word_bits));
        // Vertices with many neighbours make the better branches, so the others get the first chance.
        for (Members members(open - base_.alive); members.any();) {
            const int vertex = members.next();
            branches.push_back((around(vertex) & open).count() * BitGraph::most_vertices + vertex);
        }
        std::sort(branches.begin(), branches.end());
        std::size_t kept = 0;
        for (const int ranked : branches) {
            const int vertex = ranked % BitGraph::most_vertices;
            if (room <= 0 || kept >= most_failures || groups_ == word_bits || !absorb(vertex))
                branches[kept++] = vertex;
        }
        branches.resize(kept);
        std::reverse(branches.begin(), branches.end());
        return work_;
    }

private:
    static constexpr int most_cliques = 256;
    static constexpr std::size_t most_failures = 4;
    static constexpr int none = -1;
    // The count of a clique that has its member. No loss brings it down to 2.
    static constexpr std::int16_t served = 4 * BitGraph::most_vertices;
    using Group = Bits<most_cliques / word_bits>;

    struct State {
        Set alive;
        Word excuses_alive = ~Word{0};
        std::array<std::int16_t, most_cliques> choices;
    };
    // A clique took a member, which ruled these out.
    struct Step {
        Set vertices;
        Word excuse;
        int clique;
    };

    [[nodiscard]] HWY_INLINE Set around(int vertex) const { return Set::from(neighbours_ + vertex * size); }

    HWY_INLINE void put(int vertex, int clique) {
        members_[clique] = members_[clique] | Set::only(vertex);
        clique_of_[vertex] = static_cast<std::uint8_t>(clique);
        ++base_.choices[clique];
    }

    HWY_INLINE void open_clique(int vertex) {
        members_[cliques_] = {};
        excuses_[cliques_] = 0;
        base_.choices[cliques_] = 0;
        put(vertex, cliques_);
    }

    // Only a clique whose first member is a neighbour can take the vertex.
    HWY_INLINE int clique_for(int vertex) {
        const Set near = around(vertex);
        for (Members heads(near & heads_); heads.any(); ++work_) {
            const int clique = clique_of_[heads.next()];
            if (!(members_[clique] - near).any()) return clique;
        }
        return none;
    }

    HWY_INLINE void cover(int vertex, int room) {
        work_ += 6;
        if (const int clique = clique_for(vertex); clique != none) {
            put(vertex, clique);
        } else if (!displace_another(vertex)) {
            if (cliques_ >= room) return;
            open_clique(vertex);
            ++cliques_;
            heads_ = heads_ | Set::only(vertex);
        }
        base_.alive = base_.alive | Set::only(vertex);
    }

    // The vertex takes the place of the one member of a clique that is not its neighbour, if another clique takes that.
    HWY_INLINE bool displace_another(int vertex) {
        const Set near = around(vertex);
        for (Members others(near & base_.alive); others.any(); ++work_) {
            const int clique = clique_of_[others.next()];
            const Set strangers = members_[clique] - near;
            if (strangers.count() != 1) continue;
            const int stranger = strangers.first();
            const int refuge = clique_for(stranger);
            if (refuge == none) continue;
            members_[clique] = members_[clique] - strangers;
            --base_.choices[clique];
            heads_ = (heads_ - strangers - members_[clique]) | Set::only(members_[clique].first());
            put(stranger, refuge);
            put(vertex, clique);
            return true;
        }
        return false;
    }

    bool absorb(int vertex) {
        open_clique(vertex);
        State state = base_;
        Group group{};
        steps_ = 0;
        if (const int empty = propagate(state, cliques_, vertex); empty != none) {
            explain(empty, group);
        } else if (!has_failing_clique(state, group)) {
            return false;
        }
        base_.alive = base_.alive | Set::only(vertex);
        grouped_[groups_] = group | Group::only(cliques_++);
        for (typename Group::Members cliques(grouped_[groups_]); cliques.any();) {
            const int clique = cliques.next();
            excuses_[clique] |= bit(groups_);
            ++base_.choices[clique];
        }
        ++groups_;
        return true;
    }

    // Tries all choices of each clique that has just come down to two, or that only ever had one.
    bool has_failing_clique(const State& state, Group& group) {
        const int steps = steps_;
        for (int clique = 0; clique < cliques_; ++clique) {
            if (state.choices[clique] > 2 || base_.choices[clique] == 2) continue;
            group = {};
            bool fails = true;
            for (State untried = state; fails && untried.choices[clique]-- > 0; steps_ = steps) {
                const int member = first_choice(untried, clique);
                if (member >= 0) untried.alive = untried.alive - Set::only(member);
                if (member < 0) untried.excuses_alive &= ~bit(~member);
                State trial = state;
                const int empty = propagate(trial, clique, member);
                fails = empty != none;
                if (fails) explain(empty, group);
            }
            if (!fails) continue;
            explain(clique, group);
            return true;
        }
        return false;
    }

    // A vertex, or ~g for the excuse of group g.
    [[nodiscard]] HWY_INLINE int first_choice(const State& state, int clique) const {
        const Set vertices = members_[clique] & state.alive;
        return vertices.any() ? vertices.first() : ~std::countr_zero(excuses_[clique] & state.excuses_alive);
    }

    // Gives the clique this member, and then each clique with one choice left that one. Returns one with none left.
    int propagate(State& state, int clique, int member) {
        std::array<std::uint8_t, most_cliques + 1> forced;
        std::size_t end = 0;
        for (std::size_t next = 0;; clique = forced[next++], member = first_choice(state, clique)) {
            work_ += 10;
            state.choices[clique] = served;
            int empty = none;
            const auto lose_choice = [&](int loser) {
                const int left = --state.choices[loser];
                forced[end] = static_cast<std::uint8_t>(loser);
                end += static_cast<std::size_t>(left == 1);
                empty = left == 0 ? loser : empty;
            };
            if (member >= 0) {
                const Set lost = around(member) & state.alive;
                state.alive = state.alive - lost;
                trail_[steps_++] = {lost, 0, clique};
                for (Members losers(lost); losers.any(); ++work_) lose_choice(clique_of_[losers.next()]);
            } else {
                state.excuses_alive &= ~bit(~member);
                trail_[steps_++] = {{}, bit(~member), clique};
                for (typename Group::Members losers(grouped_[~member]); losers.any(); ++work_)
                    lose_choice(losers.next());
            }
            if (empty != none || next == end) return empty;
        }
    }

    // Adds the clique, and all whose steps led to its losses.
    void explain(int clique, Group& group) {
        Set vertices = members_[clique];
        Word excuses = excuses_[clique];
        group = group | Group::only(clique);
        work_ += 2 * steps_;
        for (int index = steps_ - 1; index >= 0; --index) {
            const Step& step = trail_[index];
            if (((step.vertices & vertices).used_words() | (step.excuse & excuses)) == 0) continue;
            group = group | Group::only(step.clique);
            vertices = vertices | members_[step.clique];
            excuses |= excuses_[step.clique];
        }
    }

    const Word* neighbours_;
    std::int64_t work_ = 0;
    int cliques_ = 0;
    int groups_ = 0;
    int steps_ = 0;
    // One member of each clique of the first cover.
    Set heads_{};
    State base_{};
    std::array<std::uint8_t, size * word_bits> clique_of_;
    std::array<Set, most_cliques> members_;
    std::array<Word, most_cliques> excuses_;
    std::array<Group, word_bits> grouped_;
    std::array<Step, most_cliques> trail_;
};

template <std::size_t size>
HWY_NOINLINE std::int64_t branches_in(const BitGraph& graph, const Word* open, int room, std::vector<int>& branches) {
    Cover<size> cover(graph);
    return cover.find_branches(Bits<size>::from(open), room, branches);
}

}  // namespace

std::int64_t branches_in_words(const BitGraph& graph, const Word* open, int room, std::vector<int>& branches) {
    if (graph.words == 4) return branches_in<4>(graph, open, room, branches);
    if (graph.words == 8) return branches_in<8>(graph, open, room, branches);
    return branches_in<16>(graph, open, room, branches);
}

}  // namespace fewest::graph::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fewest::graph {

std::int64_t find_branches(const BitGraph& graph, const Word* open, int room, std::vector<int>& branches) {
    branches.clear();
    return FEWEST_BEST_VERSION(branches_in_words)(graph, open, room, branches);
}

}  // namespace fewest::graph
#endif

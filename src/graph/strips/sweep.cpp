#include "graph/strips/sweep.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "graph/word_search.hpp"

namespace fewest::graph {
namespace {

// The vertices of all partial sets, as lists that share their tails.
class Trails {
public:
    static constexpr std::uint32_t none = 0;

    std::uint32_t extend(std::uint32_t trail, int vertex) {
        links_.push_back({trail, vertex});
        return static_cast<std::uint32_t>(links_.size() - 1);
    }

    [[nodiscard]] Vertices vertices(std::uint32_t trail) const {
        Vertices found;
        for (; trail != none; trail = links_[trail].earlier) found.push_back(links_[trail].vertex);
        return found;
    }

    // Now and then frees what no partial set uses any more.
    template <class Partials>
    void tidy(Partials& partials) {
        if (links_.size() < next_tidy_) return;
        std::vector<std::uint32_t> moved_to(links_.size(), none);
        for (const auto& partial : partials) {
            for (auto link = partial.trail; link != none && moved_to[link] == none; link = links_[link].earlier) {
                moved_to[link] = link;
            }
        }
        std::uint32_t kept = 1;
        for (std::size_t link = 1; link < links_.size(); ++link) {
            if (moved_to[link] == none) continue;
            links_[kept] = {moved_to[links_[link].earlier], links_[link].vertex};
            moved_to[link] = kept++;
        }
        links_.resize(kept);
        for (auto& partial : partials) partial.trail = moved_to[partial.trail];
        next_tidy_ = std::max<std::size_t>(1 << 16, std::size_t{4} * kept);
    }

private:
    struct Link {
        std::uint32_t earlier;
        int vertex;
    };
    std::vector<Link> links_{{none, 0}};
    std::size_t next_tidy_ = 1 << 16;
};

class Sweep {
public:
    Sweep(const Graph& graph, const Strips& strips, int target, std::size_t beam)
        : graph_(&graph),
          strips_(&strips),
          frontier_(graph.edges),
          words_((frontier_.slots + 31) / 32),
          stride_(words_ + strips.all().size()),
          beam_(beam),
          least_promise_(std::int64_t{target} * strips.unit()),
          highest_dropped_(least_promise_ - 1) {}

    SweepResult run(Meter& meter) {
        Partial start;
        for (const Strips::Strip& strip : strips_->all()) start.promise += strip.heaviest.front()[Diagram::root];
        partials_.assign(1, start);
        states_.assign(stride_, Diagram::root);
        std::fill_n(states_.begin(), words_, 0);
        for (int vertex = 0; vertex < graph_->size() && !partials_.empty(); ++vertex) {
            if (meter.spend(static_cast<std::int64_t>(partials_.size() * (10 + stride_ / 2))))
                return {{}, graph_->size()};
            advance(vertex);
            trails_.tidy(partials_);
        }
        // At the end nothing is blocked, so at most one partial set is left.
        SweepResult result;
        if (!partials_.empty()) result.set = trails_.vertices(partials_.front().trail);
        result.bound = std::max<std::int64_t>(std::ssize(result.set), highest_dropped_ / strips_->unit());
        return result;
    }

private:
    struct Partial {
        // Its worth so far plus the most that the strips allow from here on.
        std::int64_t promise = 0;
        int size = 0;
        std::uint32_t trail = Trails::none;
    };

    struct Step {
        std::size_t state_index;
        const Diagram::Node* nodes;
        const std::int32_t* heaviest;
        const std::int32_t* heaviest_below;
    };

    void prepare(int vertex) {
        steps_.clear();
        for (const Strips::Place place : strips_->places_of(vertex)) {
            const Strips::Strip& strip = strips_->all()[place.strip];
            steps_.push_back({words_ + place.strip, strip.diagram.layers[place.layer].data(),
                              strip.heaviest[place.layer].data(), strip.heaviest[place.layer + 1].data()});
        }
        blocks_.assign(words_, 0);
        for (const int neighbour : graph_->edges[vertex]) {
            const int slot = frontier_.slot_of[neighbour];
            if (neighbour > vertex) blocks_[slot / 32] |= 1U << (slot % 32);
        }
        next_partials_.clear();
        next_states_.resize(std::max(next_states_.size(), 2 * partials_.size() * stride_));
        shift_ = std::countl_zero(Word{3 * partials_.size()});
        table_.assign(std::size_t{1} << (word_bits - shift_), 0);
    }

    void advance(int vertex) {
        prepare(vertex);
        const int own_word = frontier_.slot_of[vertex] / 32;
        const std::uint32_t own_bit = 1U << (frontier_.slot_of[vertex] % 32);
        for (std::size_t index = 0; index < partials_.size(); ++index) {
            const Partial partial = partials_[index];
            const std::uint32_t* const state = &states_[index * stride_];
            std::int64_t leaving = partial.promise;
            std::int64_t taking = partial.promise + strips_->unit();
            for (const Step& step : steps_) {
                const std::uint32_t node = state[step.state_index];
                leaving += step.heaviest_below[step.nodes[node].leave] - std::int64_t{step.heaviest[node]};
                taking += step.heaviest_below[step.nodes[node].take] - std::int64_t{step.heaviest[node]};
            }
            if (leaving >= least_promise_) {
                std::uint32_t* const next = copy_of(state);
                next[own_word] &= ~own_bit;
                for (const Step& step : steps_) next[step.state_index] = step.nodes[state[step.state_index]].leave;
                keep({leaving, partial.size, partial.trail});
            }
            if (taking >= least_promise_ && (state[own_word] & own_bit) == 0) {
                std::uint32_t* const next = copy_of(state);
                for (std::size_t word = 0; word < words_; ++word) next[word] |= blocks_[word];
                for (const Step& step : steps_) next[step.state_index] = step.nodes[state[step.state_index]].take;
                keep({taking, partial.size + 1, trails_.extend(partial.trail, vertex)});
            }
        }
        partials_.swap(next_partials_);
        states_.swap(next_states_);
        if (partials_.size() > beam_) trim();
    }

    std::uint32_t* copy_of(const std::uint32_t* state) {
        std::uint32_t* const copy = &next_states_[next_partials_.size() * stride_];
        std::copy_n(state, stride_, copy);
        return copy;
    }

    // The partial set's state is the last copy made. Of two that block the same vertices, the larger stays.
    void keep(Partial partial) {
        const std::uint32_t* const state = &next_states_[next_partials_.size() * stride_];
        Word hash = 0;
        for (std::size_t word = 0; word < words_; ++word)
            hash = (std::rotl(hash, 29) ^ state[word]) * 0x9E3779B97F4A7C15U;
        auto place = static_cast<std::size_t>(hash >> shift_);
        for (; table_[place] != 0; place = (place + 1) & (table_.size() - 1)) {
            Partial& twin = next_partials_[table_[place] - 1];
            std::uint32_t* const twin_state = &next_states_[(table_[place] - 1) * stride_];
            std::uint32_t difference = 0;
            for (std::size_t word = 0; word < words_; ++word) difference |= state[word] ^ twin_state[word];
            if (difference != 0) continue;
            if (partial.size > twin.size || (partial.size == twin.size && partial.promise < twin.promise)) {
                twin = partial;
                std::copy_n(state, stride_, twin_state);
            }
            return;
        }
        next_partials_.push_back(partial);
        table_[place] = static_cast<std::uint32_t>(next_partials_.size());
    }

    // Goes a little below the beam, so that it is not needed after every vertex.
    void trim() {
        const std::size_t wanted = beam_ - beam_ / 4;
        promises_.clear();
        for (const Partial& partial : partials_) promises_.push_back(partial.promise);
        const auto first_dropped = promises_.begin() + static_cast<std::ptrdiff_t>(wanted);
        std::nth_element(promises_.begin(), first_dropped, promises_.end(), std::greater<>());
        const std::int64_t threshold = *first_dropped;
        highest_dropped_ = std::max(highest_dropped_, threshold);
        auto ties = std::count(promises_.begin(), first_dropped, threshold);
        std::size_t kept = 0;
        for (std::size_t index = 0; index < partials_.size(); ++index) {
            const std::int64_t promise = partials_[index].promise;
            if (promise < threshold || (promise == threshold && ties-- <= 0)) continue;
            if (kept != index) std::copy_n(&states_[index * stride_], stride_, &states_[kept * stride_]);
            partials_[kept++] = partials_[index];
        }
        partials_.resize(kept);
    }

    const Graph* graph_;
    const Strips* strips_;
    Frontier frontier_;
    // A state is `words_` words of blocked slots, then its node in each strip.
    std::size_t words_;
    std::size_t stride_;
    std::size_t beam_;
    std::int64_t least_promise_;
    std::int64_t highest_dropped_;

    std::vector<Partial> partials_;
    std::vector<Partial> next_partials_;
    std::vector<std::uint32_t> states_;
    std::vector<std::uint32_t> next_states_;
    Trails trails_;
    std::vector<Step> steps_;
    std::vector<std::uint32_t> blocks_;
    std::vector<std::uint32_t> table_;
    int shift_ = 0;
    std::vector<std::int64_t> promises_;
};

}  // namespace

SweepResult sweep(const Graph& graph, const Strips& strips, int target, std::size_t beam, Meter& meter) {
    return Sweep(graph, strips, target, beam).run(meter);
}

std::uint64_t widest_beam(const Graph& graph, const Strips& strips, std::uint64_t bytes) {
    // Two layers of twice the beam, each partial set with its state, its table entries and a share of the trails.
    const std::uint64_t state_words = Frontier(graph.edges).slots / 32 + 1 + strips.all().size();
    // One vertex must also stay short enough to honour a stop.
    return std::min<std::uint64_t>(bytes, 1 << 30) / (16 * state_words + 400);
}

}  // namespace fewest::graph

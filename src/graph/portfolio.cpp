#include "graph/portfolio.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <optional>
#include <utility>

#include "graph/bitsets/bit_search.hpp"
#include "graph/heuristics/annealing.hpp"
#include "graph/heuristics/edge_weighting.hpp"
#include "graph/pricing/priced_search.hpp"
#include "graph/strips/strip_search.hpp"

namespace fewest::graph {
namespace {

// Most moves of the annealer are refused, and with plain edges a refusal costs a single look.
std::optional<Graph> expanded_if_cheap(const Graph& graph) {
    if (graph.lines() == 0 || !graph.expands_cheaply()) return std::nullopt;
    return expanded(graph);
}

class Portfolio {
public:
    Portfolio(const Graph& graph, Incumbent& best, Record& record, Meter& meter)
        : graph_(&graph),
          best_(&best),
          record_(&record),
          meter_(&meter),
          start_(meter.spent()),
          typical_weight_(scale_of(graph).typical),
          expanded_(expanded_if_cheap(graph)),
          annealer_(expanded_ ? *expanded_ : graph, static_cast<std::uint64_t>(start_)),
          pricing_(graph, &record) {
        if (record.turns.empty()) return;
        tasks::Unpacker saved(record.turns);
        spent_earlier_ = saved.number<std::int64_t>();
        spent_on_strips_ = saved.number<std::int64_t>();
        strips_led_earlier_ = !saved.at_end() && saved.number() != 0;
    }

    // The first turn is a few hundred passes over the graph, about what the prices need to settle.
    // Each later one is half as long again, so that a method that is about to finish never waits for long.
    Ending run(std::int64_t effort) {
        if (!is_over()) annealer_.run(*best_, 0, *meter_);
        // Where vertices have places, the first strips cost about as much as the first prices, and prove far more.
        if (graph_->lines() == 0 && !graph_->points.empty() && spent_on_strips_ == 0 && !is_over()) widen_strips();
        if (strips_led_earlier_) {
            give_strips_their_turn(effort);
            note_turns();
        }
        const std::int64_t first_turn = std::min(200 * graph_->extent(), longest_turn / 32);
        for (std::int64_t turn = first_turn; !is_over(); turn = std::min(turn + turn / 2, longest_turn)) {
            if (spent() >= effort) return Ending::paused;
            gap_before_turn_ = gap();
            const std::int64_t before = spent();
            pricing_.run(*best_, bits_lead_ ? turn / 4 : turn, *meter_);
            spent_on_pricing_ += spent() - before;
            if (!is_over()) anneal(turn);
            if (!is_over() && BitSearch::suits(*graph_)) give_bits_their_turn(turn);
            if (graph_->lines() == 0) give_strips_their_turn(effort);
            note_turns();
            if (is_over()) break;
            if (is_out_of_room()) return Ending::out_of_memory;
            if (is_out_of_reach()) return Ending::out_of_reach;
        }
        return best_->proven() ? Ending::finished : Ending::stopped;
    }

private:
    // A few minutes, so that the other methods still get their turns in a long search.
    static constexpr std::int64_t longest_turn = 48'000'000'000;

    // In pieces of typical weight, rounded up.
    [[nodiscard]] Worth gap() const { return (best_->gap() + typical_weight_ - 1) / typical_weight_; }
    [[nodiscard]] std::int64_t spent() const { return meter_->spent() - start_; }
    [[nodiscard]] std::int64_t spent_in_all() const { return spent_earlier_ + spent(); }
    [[nodiscard]] bool is_over() const { return best_->proven() || meter_->stopped(); }
    [[nodiscard]] bool is_impatient() const { return meter_->spent() > patience() && !meter_->watch().patient(); }

    void note_turns() const {
        record_->turns =
            tasks::Packer().number(spent_in_all()).number(spent_on_strips_).number(strips_lead() ? 1 : 0).take();
    }

    // Once the gap no longer falls by leaps, each step of the bound costs some four times all before it.
    [[nodiscard]] bool is_out_of_reach() const {
        const bool is_closing_fast = gap() <= gap_before_turn_ / 4 * 3;
        return is_impatient() && !is_closing_fast && !bits_lead_ &&
               static_cast<double>(spent()) * std::pow(4.0, gap() - 1) > horizon();
    }

    // Branching finds good sets by itself when the gap is small. Annealing uses one thread of one machine, so each
    // long run that finds nothing halves the next, up to four times.
    void anneal(std::int64_t turn) {
        constexpr std::int64_t long_run = 20'000'000;
        const Worth before = best_->worth();
        const std::int64_t work = turn / 16 * std::clamp<Worth>(gap(), 4, 16) >> std::min(idle_annealings_, 4);
        annealer_.run(*best_, work, *meter_);
        // Most graphs are settled before they branch, and flat ones get their sets from the strips.
        if (graph_->lines() == 0 && BitSearch::suits(*graph_) && pricing_.is_branching() && !strips_lead()) {
            (weighting_ ? *weighting_ : weighting_.emplace(*graph_, start_)).run(*best_, 2 * work, *meter_);
        }
        idle_annealings_ = best_->worth() > before ? 0 : idle_annealings_ + static_cast<int>(work > long_run);
    }

    // The bitset search proves nothing until it ends, so it runs only while it seems sure to end first. Each step of
    // the prices' bound costs some three times all before it, but until they branch, their gap says little. A cluster
    // takes only priced nodes.
    void give_bits_their_turn(std::int64_t turn) {
        if (meter_->session() != nullptr && meter_->session()->options().cluster != nullptr) return;
        if (graph_->lines() > 0 && gap() <= 2 && !bits_lead_) return;
        BitSearch& bits = bits_ ? *bits_ : bits_.emplace(*graph_, *meter_, record_);
        if (bits_lead_ || std::exchange(estimated_at_, best_->worth()) != best_->worth()) {
            bits_left_ = bits.estimate(*best_, turn / 32, *meter_);
        }
        const double steps = pricing_.is_branching() ? static_cast<double>(gap() - 1) : 1;
        const double pricing_left = static_cast<double>(spent_on_pricing_) * std::pow(3.0, steps);
        bits_lead_ =
            bits_left_ < std::min(pricing_left, graph_->lines() > 0 ? most_bit_work_on_lines() : horizon() / 100);
        if (bits_lead_) bits.run(*best_, 8 * turn, *meter_);
    }

    StripSearch& strips() { return strips_ ? *strips_ : strips_.emplace(*graph_, *meter_, 6, record_); }

    // Strips get half of the time, or eight parts to one while their relaxation is the tighter.
    [[nodiscard]] bool strips_lead() const {
        if (spent_on_pricing_ == 0) return strips_led_earlier_;
        return strips_ && strips_->relaxed_worth() < pricing_.relaxed_worth();
    }

    void give_strips_their_turn(std::int64_t effort) {
        if (is_over() || is_out_of_reach()) return;
        // One round could cost more than all that the bitset search has left.
        if (bits_ && bits_left_ < 8 * static_cast<double>(spent())) return;
        while (!strips().is_exhausted() && !is_over() && !is_out_of_reach() && spent() < effort) {
            const std::int64_t spent_elsewhere = spent_in_all() - spent_on_strips_;
            if (spent_on_strips_ > (strips_lead() ? 8 : 1) * spent_elsewhere) return;
            widen_strips();
        }
    }

    void widen_strips() {
        const std::int64_t before = spent();
        const std::uint64_t memory = meter_->watch().memory_limit();
        strips().widen(*best_, memory - std::min(memory, pricing_.bytes()), *meter_);
        spent_on_strips_ += spent() - before;
    }

    // The better method has no room to go on, and the others have had as much time again.
    [[nodiscard]] bool is_out_of_room() const {
        return is_impatient() && strips_lead() && strips_ && strips_->is_exhausted() &&
               spent_in_all() > 2 * spent_on_strips_;
    }

    const Graph* graph_;
    Incumbent* best_;
    Record* record_;
    Meter* meter_;
    std::int64_t start_;
    int typical_weight_;
    std::optional<Graph> expanded_;
    Annealer annealer_;
    PricedSearch pricing_;
    std::optional<StripSearch> strips_;
    std::optional<BitSearch> bits_;
    std::optional<EdgeWeighting> weighting_;
    // Before the checkpoint, so that the strips keep their share of the time however it is sliced.
    std::int64_t spent_earlier_ = 0;
    bool strips_led_earlier_ = false;
    std::int64_t spent_on_pricing_ = 0;
    std::int64_t spent_on_strips_ = 0;
    double bits_left_ = 0;
    Worth estimated_at_ = -1;
    bool bits_lead_ = false;
    Worth gap_before_turn_ = 0;
    int idle_annealings_ = 0;
};

}  // namespace

Ending run_portfolio(const Graph& graph, Incumbent& best, std::int64_t effort, Meter& meter) {
    Record record(graph, best, meter);
    Ending ending = Ending::out_of_memory;
    try {
        ending = meter.stopped() ? Ending::stopped : Portfolio(graph, best, record, meter).run(effort);
    } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): its tables are freed, and `best` is still true.
    }
    if (best.proven()) record.round = record.joined_strips = {};
    record.close();
    if (ending == Ending::out_of_memory) meter.watch().stop(StopReason::memory_limit);
    return ending;
}

}  // namespace fewest::graph

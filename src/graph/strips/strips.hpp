// A Lagrangian bound from overlapping strips of a graph without lines.
// Each vertex shares its worth among the strips that have it, so the strips' heaviest sets together outweigh any set
// of the graph. Good shares are those under which the strips agree: each strip counts its sets with weight
// exp(worth / temperature), and a vertex's shares are moved until it is equally likely in all its strips.
// Floating point only chooses the shares. They are rounded to integers with an exact sum before they bound anything.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graph/strips/diagram.hpp"
#include "tasks/bytes.hpp"

namespace fewest::graph {

class Strips {
public:
    /// A layer of one strip's diagram.
    struct Place {
        int strip = 0;
        int layer = 0;
    };

    struct Strip {
        Vertices vertices;
        Diagram diagram;
        std::vector<double> shares;
        std::vector<double> warmer_shares;
        /// How far each share went in the last pass at this temperature.
        std::vector<double> moves;
        Diagram::ByNode<double> counts;
        /// Set by `certify`: the shares in integers, and the heaviest path from each node.
        std::vector<std::int32_t> weights;
        Diagram::ByNode<std::int32_t> heaviest;
    };

    static constexpr std::int64_t bytes_per_node = 24;

    /// Strips of `width` columns, each three eighths over the last, that together hold every edge, unless they need
    /// more than `most_nodes`. Each meets the demands that lie within it. The vertices must be in order of their rows.
    static std::optional<Strips> build(const Graph& graph, const Lists& demands, int width, std::int64_t most_nodes,
                                       Meter& meter);

    /// These strips, which must have been certified, joined in pairs. Sets worth less than `target` may be left out.
    /// Nothing, if they need more than `most_nodes` or the meter stops.
    [[nodiscard]] std::optional<Strips> joined_in_pairs(const Graph& graph, Worth target, std::int64_t most_nodes,
                                                        Meter& meter) const;

    /// Passes down and up the graph once, moving the shares. Once the temperature is 0, it must stay there.
    void balance(double temperature, Meter& meter);
    /// Goes back to the shares from before the last change of temperature.
    void restore_warmer_shares();
    /// No independent set is worth more than this, in parts of which a weight of 1 has `unit()`. Nothing, if stopped.
    std::optional<std::int64_t> certify(Meter& meter);

    /// Where the balancing stands. Any shares give a true bound, so it does no harm to load those of other strips.
    [[nodiscard]] std::string saved_shares() const;
    void load_shares(std::string_view saved);
    /// The whole strips, at about four bytes a node. They hold only for the same graph in the same order.
    void write(tasks::Packer& packer) const;
    static Strips read(const Graph& graph, tasks::Unpacker& unpacker);

    /// Whether the strips have every set. If not, they have the first best one, unless it is worth too little.
    [[nodiscard]] bool are_whole() const noexcept { return are_whole_; }
    /// The least worth that is enough for that.
    [[nodiscard]] Worth least_worth() const noexcept { return least_worth_; }
    [[nodiscard]] std::int32_t unit() const noexcept { return unit_; }
    /// How many parts a step of a strip's weights is. It is 1 unless the weights are too large for those integers.
    [[nodiscard]] std::int32_t grain() const noexcept { return grain_; }
    /// The vertex's weight in those steps, rounded up.
    [[nodiscard]] std::int32_t due_of(int vertex) const noexcept { return dues_[vertex]; }
    [[nodiscard]] std::int64_t nodes() const noexcept { return nodes_; }
    [[nodiscard]] const std::vector<Strip>& all() const noexcept { return strips_; }
    [[nodiscard]] std::span<const Place> places_of(int vertex) const noexcept {
        return {places_.data() + place_starts_[vertex], places_.data() + place_starts_[vertex + 1]};
    }

private:
    /// Shares stay in this range, so that the weight of a path fits its integer.
    static constexpr double largest_share = 4;

    void set_dues(const Graph& graph);
    void index_places();
    [[nodiscard]] std::int64_t heaviest_together() const;

    struct Pass {
        int first_strip;
        int end_strip;
        double temperature;
        bool downwards;
        bool moves_shares;
    };
    void extrapolate_shares(double part);
    void run(const Pass& pass, Meter& meter);
    void move_shares(std::span<const Place> places, double temperature, std::vector<double>& moves);

    std::vector<Strip> strips_;
    std::vector<Place> places_;
    std::vector<int> place_starts_;
    std::int64_t nodes_ = 0;
    std::int32_t unit_ = 1;
    std::int32_t grain_ = 1;
    /// What the strips' weights for each vertex must sum to, and for the heaviest, whose shares sum to 1.
    std::vector<std::int32_t> dues_;
    std::int32_t highest_due_ = 1;
    bool are_whole_ = false;
    Worth least_worth_ = 0;
    std::optional<double> counted_at_;
    int balances_ = 0;
};

}  // namespace fewest::graph

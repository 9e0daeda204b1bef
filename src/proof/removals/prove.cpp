#include "proof/removals/prove.hpp"

#include <utility>
#include <vector>

#include "proof/removals/flow.hpp"
#include "proof/removals/refutation.hpp"
#include "proof/removals/swaps.hpp"

namespace fewest::proof {
namespace {

// A best solution is best in each component, so it tells each search what to prove.
RowId bound_by_parts(const RemovalsModel& model, std::vector<bool> kept, Log& log, Budget& budget) {
    const std::vector<RowId> removals = remove_by_swaps(model, kept, log, budget);
    std::vector<std::pair<RowId, std::int64_t>> terms;
    graph::Vertices left;
    for (int piece = 0; piece < model.graph.size(); ++piece) {
        if (removals[piece] == no_row) {
            left.push_back(piece);
        } else if (model.weights[piece] > 0) {
            terms.emplace_back(removals[piece], model.weights[piece]);
        }
    }

    graph::Subgraphs subgraphs(model.graph);
    const auto graph_on = [&](std::span<const int> pieces) {
        graph::Graph graph = subgraphs.induced_by(pieces, budget.meter());
        budget.spend(0);
        return graph;
    };
    const graph::Lists components = graph::components_of(graph_on(left), budget.meter());
    budget.spend(0);
    for (int component = 0; component < components.size(); ++component) {
        graph::Vertices pieces;
        std::int64_t heaviest = 0;
        bool has_removal = false;
        for (const int vertex : components[component]) {
            const int piece = pieces.emplace_back(left[vertex]);
            heaviest += kept[piece] ? model.weights[piece] : 0;
            has_removal = has_removal || (!kept[piece] && model.weights[piece] > 0);
        }
        if (has_removal) terms.emplace_back(bound_by_search(model, pieces, graph_on(pieces), heaviest, log, budget), 1);
    }

    log.text() << "pol";
    Sum sum(log.text());
    for (const auto& [row, factor] : terms) sum.add(row, factor);
    sum.close();
    return log.end_step();
}

}  // namespace

void prove(const RemovalsModel& model, const Result& result, Text& text, Budget& budget) {
    Log log(text, model.rows());
    if (result.status == Status::unsolvable) {
        // The locked pieces stay by propagation, and then two of them break a row.
        text << "rup >= 1";
        return log.conclude_unsolvable(log.end_step());
    }
    std::vector<bool> kept;
    std::int64_t minimum = 0;
    for (const int square : model.squares) {
        kept.push_back(!result.solution.at(square / model.columns, square % model.columns));
        minimum += kept.back() ? 0 : model.weights[kept.size() - 1];
    }
    RowId bound = minimum > 0 ? bound_by_flow(model, kept, log, budget) : no_row;
    if (minimum > 0 && bound == no_row) bound = bound_by_parts(model, kept, log, budget);
    log.conclude(minimum, bound, [&] {
        for (int piece = 0; piece < model.graph.size(); ++piece)
            text << ' ' << Literal{model.name(piece), bool{kept[piece]}};
    });
}

}  // namespace fewest::proof

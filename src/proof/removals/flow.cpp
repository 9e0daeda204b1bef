#include "proof/removals/flow.hpp"

#include "graph/matching/flow.hpp"

namespace fewest::proof {

RowId bound_by_flow(const RemovalsModel& model, const std::vector<bool>& kept, Log& log, Budget& budget) {
    graph::Graph across;
    across.weights = model.weights;
    std::vector<char> is_removed;
    graph::Worth cost = 0;
    for (int piece = 0; piece < model.graph.size(); ++piece) {
        for (const int other : model.graph.edges[piece]) {
            if (kept[other] != kept[piece]) across.edges.add(other);
        }
        across.edges.close();
        is_removed.push_back(static_cast<char>(!kept[piece]));
        cost += kept[piece] ? 0 : model.weights[piece];
    }
    if (2 * cost > across.total_worth()) return no_row;
    const graph::Flow flow = graph::maximum_flow(across, is_removed, budget.meter());
    budget.spend(0);
    if (flow.total < cost) return no_row;

    log.text() << "pol";
    Sum sum(log.text());
    for (int piece = 0, arc = 0; piece < across.size(); ++piece) {
        for (const int other : across.edges[piece]) {
            if (const int share = flow.received[arc++]; kept[piece] && share > 0)
                sum.add(model.pair_row(piece, other), share);
        }
    }
    sum.close();
    return log.end_step();
}

}  // namespace fewest::proof

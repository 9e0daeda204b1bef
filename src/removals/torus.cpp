#include "removals/torus.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "graph/heuristics/greedy.hpp"
#include "graph/independent_set.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {
namespace {

// The board, or the board turned on its side. Every square is a vertex.
struct TorusView {
    int rows;
    int columns;
    bool is_turned;

    [[nodiscard]] int vertex_at(std::int64_t row, std::int64_t column) const {
        return static_cast<int>(is_turned ? column * rows + row : row * columns + column);
    }
};

// Each piece lies in `height` of the bands of that many rows, and every band holds as many as the first at most.
void bound_by_bands(const graph::Graph& conflicts, TorusView view, graph::Incumbent& best, graph::Meter& meter) {
    constexpr int highest_band = 4;
    for (int height = 2; height <= std::min(highest_band, view.rows / 2) && !best.proven(); ++height) {
        graph::Vertices members;
        for (int column = 0; column < view.columns; ++column) {
            for (int row = 0; row < height; ++row) members.push_back(view.vertex_at(row, column));
        }
        std::sort(members.begin(), members.end());
        const graph::Graph band = graph::Subgraphs(conflicts).induced_by(members, meter);
        if (meter.stopped()) return;
        graph::Incumbent in_band(band);
        graph::find_heaviest_set(band, in_band, meter, 200 * band.extent());
        best.cap(in_band.bound() * view.rows / height);
    }
}

// The densest sets are often helices: evenly spaced pieces on a thread that goes once down the torus and some number
// of times round it. Annealing rarely finds them.
void try_helices(const graph::Graph& conflicts, TorusView view, std::int64_t pieces, graph::Incumbent& best,
                 graph::Meter& meter) {
    constexpr int longest_stride = 8;
    graph::Marks barred(conflicts.size());
    graph::Vertices set;
    for (std::int64_t turns = 1; turns <= longest_stride * (pieces / view.columns + 1) && best.worth() < pieces;
         ++turns) {
        barred.clear();
        set.clear();
        for (std::int64_t piece = 0; piece < pieces; ++piece) {
            const int vertex =
                view.vertex_at(piece * view.rows / pieces, piece * turns % pieces * view.columns / pieces);
            if (!barred.add(vertex)) break;
            conflicts.for_each_neighbour(vertex, [&](int other) { barred.add(other); });
            set.push_back(vertex);
        }
        if (meter.spend(20 * std::ssize(set))) return;
        best.offer(set);
    }
}

// Any set can be shifted until it has the first piece.
void search_with_first_piece(const graph::Graph& conflicts, graph::Incumbent& best, graph::Meter& meter) {
    graph::Vertices others = graph::all_vertices(conflicts.size());
    conflicts.for_each_neighbour(0, [&](int neighbour) { others[neighbour] = 0; });
    std::erase(others, 0);
    const graph::Graph rest = graph::Subgraphs(conflicts).induced_by(others, meter);
    if (meter.stopped()) return;
    graph::Incumbent in_rest(rest,
                             [&](graph::Worth worth, graph::Worth bound) { best.announce(worth + 1, bound + 1); });
    in_rest.cap(best.bound() - 1);
    const auto lifted = [&] {
        graph::Vertices set{0};
        for (const int vertex : in_rest.latest()) set.push_back(others[vertex]);
        return set;
    };
    const graph::Incumbent::Preview preview(best, lifted);
    graph::find_heaviest_set(rest, in_rest, meter);
    best.offer(lifted());
    best.cap(in_rest.bound() + 1);
}

}  // namespace

bool is_uniform_torus(const Board& board, const graph::Graph& conflicts) {
    const auto squares = BoardAccess::squares(board);
    return board.rules().wrap && board.locked().empty() && conflicts.size() > 0 && !conflicts.is_weighted() &&
           std::all_of(squares.begin(), squares.end(), [&](Square square) { return square == squares.front(); });
}

void search_uniform_torus(const Board& board, const graph::Graph& conflicts, graph::Incumbent& best,
                          graph::Meter& meter) {
    best.offer(graph::greedy_set(conflicts));
    best.cap(graph::clique_cover_bound(conflicts, meter));
    const auto views = {TorusView{board.rows(), board.columns(), false},
                        TorusView{board.columns(), board.rows(), true}};
    for (const TorusView view : views) bound_by_bands(conflicts, view, best, meter);
    for (const TorusView view : views) try_helices(conflicts, view, best.bound(), best, meter);
    if (!best.proven()) search_with_first_piece(conflicts, best, meter);
}

}  // namespace fewest::removals

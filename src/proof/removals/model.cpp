#include "proof/removals/model.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include "removals/moves.hpp"

namespace fewest::proof {
namespace {

using removals::Square;

class ModelBuilder {
public:
    ModelBuilder(const removals::Board& board, Budget& budget) : board_(board), budget_(budget) {}

    RemovalsModel build() {
        number_pieces();
        if (const Graph* const given = board_.graph()) {
            add_edges(*given);
        } else {
            add_pairs();
            add_lines(0, 1, "QR");
            add_lines(1, 1, "QB");
            add_lines(1, -1, "QB");
            add_lines(1, 0, "QR");
            model_.graph.index_lines();
        }
        model_.pairs_before.assign(1, 0);
        for (int piece = 0; piece < pieces(); ++piece) {
            model_.pairs_before.push_back(model_.pairs_before.back() + std::ssize(model_.later_neighbours(piece)));
        }
        return std::move(model_);
    }

private:
    static constexpr int nobody = -1;
    static constexpr int wall = -2;

    [[nodiscard]] int pieces() const { return static_cast<int>(kinds_.size()); }

    [[nodiscard]] bool is_plain(int piece, std::string_view sliders) const {
        const auto letter = static_cast<char>(kinds_[piece]);
        return sliders.find(letter) != std::string_view::npos && !board_.rules().radius &&
               !board_.definitions().contains(letter);
    }

    void number_pieces() {
        const auto weights = board_.weights();
        model_.scale = board_.weight_scale();
        model_.columns = board_.columns();
        for (int row = 0; row < board_.rows(); ++row) {
            for (int column = 0; column < board_.columns(); ++column) {
                const Square square = board_.at(row, column);
                const bool is_piece = square != Square::empty && square != Square::wall;
                piece_at_.push_back(is_piece ? pieces() : square == Square::wall ? wall : nobody);
                if (!is_piece) continue;
                if (!board_.locked().empty() && board_.locked().at(row, column)) model_.locked.push_back(pieces());
                kinds_.push_back(square);
                model_.squares.push_back(row * board_.columns() + column);
                model_.weights.push_back(weights.empty() ? 1 : weights[piece_at_.size() - 1]);
            }
            budget_.spend(2 * board_.columns());
            budget_.afford(40.0 * pieces());
        }
    }

    // Visits the other pieces that up to `range` steps reach. Only a wall or an edge is in the way.
    template <class Visit>
    void walk(int piece, int down, int right, int range, Visit visit) {
        const int rows = board_.rows();
        const int columns = board_.columns();
        int row = model_.squares[piece] / columns;
        int column = model_.squares[piece] % columns;
        for (int step = 0; step < range; ++step) {
            budget_.spend(2);
            row += down;
            column += right;
            if (row < 0 || row >= rows || column < 0 || column >= columns) {
                if (!board_.rules().wrap) return;
                row = (row % rows + rows) % rows;
                column = (column % columns + columns) % columns;
            }
            const int there = piece_at_[row * columns + column];
            if (there == wall || there == piece) return;
            if (there != nobody) visit(there);
        }
    }

    void add_edges(const Graph& given) {
        budget_.afford(8.0 * static_cast<double>(given.edges().size()));
        model_.graph.edges = graph::Lists::gather(pieces(), [&](auto put) {
            for (const auto& [low, high] : given.edges()) {
                put(low, high);
                put(high, low);
            }
        });
    }

    void add_pairs() {
        const removals::MoveTable moves(board_);
        graph::Lists targets;
        graph::Vertices list;
        const auto append_to = [&](graph::Lists& lists) {
            std::sort(list.begin(), list.end());
            list.erase(std::unique(list.begin(), list.end()), list.end());
            lists.append(list);
            budget_.spend(4 * std::ssize(list));
            list.clear();
        };
        for (int piece = 0; piece < pieces(); ++piece) {
            for (const removals::Step& step : moves.steps_of(is_plain(piece, "QRB") ? Square::empty : kinds_[piece])) {
                walk(piece, step.down, step.right, step.range, [&](int other) { list.push_back(other); });
            }
            append_to(targets);
            budget_.afford(16.0 * static_cast<double>(targets.total()));
        }
        const graph::Lists attackers = targets.transposed(pieces());
        for (int piece = 0; piece < pieces(); ++piece) {
            list.assign(targets[piece].begin(), targets[piece].end());
            list.insert(list.end(), attackers[piece].begin(), attackers[piece].end());
            append_to(model_.graph.edges);
        }
    }

    void add_lines(int down, int right, std::string_view sliders) {
        std::vector<char> seen(kinds_.size(), 0);
        graph::Vertices holders;
        graph::Vertices bystanders;
        const auto join = [&](int piece) {
            if (std::exchange(seen[piece], 1) == 0) (is_plain(piece, sliders) ? holders : bystanders).push_back(piece);
        };
        for (int piece = 0; piece < pieces(); ++piece) {
            if (seen[piece] != 0 || !is_plain(piece, sliders)) continue;
            holders.clear();
            bystanders.clear();
            join(piece);
            walk(piece, down, right, removals::endless, join);
            walk(piece, -down, -right, removals::endless, join);
            model_.graph.add_line(holders, bystanders);
        }
    }

    const removals::Board& board_;
    Budget& budget_;
    std::vector<int> piece_at_;
    std::vector<Square> kinds_;
    RemovalsModel model_;
};

void write_opb(const RemovalsModel& model, Text& text) {
    const graph::Graph& graph = model.graph;
    text << "* r3c5: the piece in row 3, column 5 stays.\n";
    if (model.scale.decimals != 0) text << "* A cost of 1 stands for " << Decimal{1, model.scale} << ".\n";
    text << "min:";
    for (int piece = 0; piece < graph.size(); ++piece) text << ' ' << model.weights[piece] << " ~" << model.name(piece);
    text << " ;\n";
    for (int piece = 0; piece < graph.size(); ++piece) {
        for (const int other : model.later_neighbours(piece)) {
            text << "1 ~" << model.name(piece) << " 1 ~" << model.name(other) << " >= 1 ;\n";
        }
    }
    for (int line = 0; line < graph.lines(); ++line) {
        const std::int64_t factor = model.holder_factor(line);
        for (const int piece : graph.holders(line)) text << -factor << ' ' << model.name(piece) << ' ';
        for (const int piece : graph.bystanders(line)) text << "-1 " << model.name(piece) << ' ';
        text << ">= " << -factor << " ;\n";
    }
    for (const int piece : model.locked) text << "1 " << model.name(piece) << " >= 1 ;\n";
}

// The variables count removals, since not every reader takes a constant in the objective.
void write_lp(const RemovalsModel& model, Text& text) {
    const graph::Graph& graph = model.graph;
    const auto removed = [&](int piece) {
        return SquareName{'x', model.name(piece).row, '_', model.name(piece).column};
    };
    text << "\\ x3_5: the piece in row 3, column 5 is removed.\nMinimize\n cost:";
    LpTerms cost(text);
    for (int piece = 0; piece < graph.size(); ++piece) cost.add(model.weights[piece], removed(piece), model.scale);
    // Not every reader takes a model with no variable or no row.
    text << (graph.size() == 0 ? " 0 unused" : "") << "\nSubject To\n";
    if (graph.size() == 0) text << " unused >= 0\n";
    if (graph.size() > 0 && model.rows() == 0) text << ' ' << removed(0) << " >= 0\n";
    for (const int piece : model.locked) text << ' ' << removed(piece) << " = 0\n";
    for (int piece = 0; piece < graph.size(); ++piece) {
        for (const int other : model.later_neighbours(piece)) {
            text << ' ' << removed(piece) << " + " << removed(other) << " >= 1\n";
        }
    }
    for (int line = 0; line < graph.lines(); ++line) {
        const std::int64_t factor = model.holder_factor(line);
        LpTerms terms(text);
        for (const int piece : graph.holders(line)) terms.add(factor, removed(piece));
        for (const int piece : graph.bystanders(line)) terms.add(1, removed(piece));
        text << " >= " << model.least_removed(line) << '\n';
    }
    text << "Binary\n";
    for (int piece = 0; piece < graph.size(); ++piece) text << ' ' << removed(piece) << '\n';
    text << "End\n";
}

void write_dimacs(const RemovalsModel& model, Text& text) {
    if (!model.locked.empty()) throw Obstacle("dimacs has no way to lock a piece; opb and lp have");
    const graph::Graph& graph = model.graph;
    graph::Marks seen(graph.size());
    const auto for_each_conflict = [&](auto visit) {
        for (int piece = 0; piece < graph.size(); ++piece) {
            seen.clear();
            graph.for_each_neighbour(piece, [&](int other) {
                if (other > piece && seen.add(other)) visit(piece + 1, other + 1);
            });
        }
    };
    std::int64_t conflicts = 0;
    for_each_conflict([&](int, int) { ++conflicts; });
    text << "c The pieces in reading order. Those that stay form an independent set.\n";
    text << "p edge " << graph.size() << ' ' << conflicts << '\n';
    if (model.scale.decimals != 0 ||
        std::any_of(model.weights.begin(), model.weights.end(), [](std::int32_t weight) { return weight != 1; })) {
        for (int piece = 0; piece < graph.size(); ++piece)
            text << "n " << piece + 1 << ' ' << Decimal{model.weights[piece], model.scale} << '\n';
    }
    for_each_conflict([&](int first, int second) { text << "e " << first << ' ' << second << '\n'; });
}

}  // namespace

std::span<const int> RemovalsModel::later_neighbours(int piece) const {
    const auto around = graph.edges[piece];
    return around.last(around.end() - std::upper_bound(around.begin(), around.end(), piece));
}

RowId RemovalsModel::pair_row(int first, int second) const {
    if (second < first) std::swap(first, second);
    const auto later = later_neighbours(first);
    const auto found = std::lower_bound(later.begin(), later.end(), second);
    return found == later.end() || *found != second ? no_row : pairs_before[first] + (found - later.begin()) + 1;
}

std::int64_t RemovalsModel::holder_factor(int line) const {
    return std::max<std::int64_t>(1, std::ssize(graph.bystanders(line)));
}

std::int64_t RemovalsModel::least_removed(int line) const {
    return holder_factor(line) * (std::ssize(graph.holders(line)) - 1) + std::ssize(graph.bystanders(line));
}

RemovalsModel model_of(const removals::Board& board, Budget& budget) { return ModelBuilder(board, budget).build(); }

void write(const RemovalsModel& model, ModelFormat format, Text& text) {
    switch (format) {
        case ModelFormat::opb: return write_opb(model, text);
        case ModelFormat::lp: return write_lp(model, text);
        case ModelFormat::dimacs: return write_dimacs(model, text);
    }
}

}  // namespace fewest::proof

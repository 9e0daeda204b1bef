// Levels as JSON. A rule that has its default is left out.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <fewest/removals_text.hpp>
#include <fewest/taps_text.hpp>

#include "formats/write/text_writer.hpp"

namespace fewest {
namespace {

using formats::TextWriter;

/// As one list if `columns` is 0.
template <class Board>
void write_weights(TextWriter& out, const Board& board, std::size_t columns) {
    const std::span<const std::int32_t> weights = board.weights();
    if (weights.empty()) return;
    out << R"(,"weights":)";
    out.json_list(weights.size(), columns,
                  [&](std::size_t move) { out << cost_text(weights[move], board.weight_scale()); });
}

void write_locks(TextWriter& out, const Grid& locked) {
    if (!locked.empty()) (out << R"(,"locked":)").json_marks(locked);
}

void write_edges(TextWriter& out, int vertices, std::span<const Graph::Edge> edges) {
    out << R"("vertices":)" << vertices << R"(,"edges":)";
    out.json_list(edges.size(), 0,
                  [&](std::size_t edge) { out << '[' << edges[edge].first << ',' << edges[edge].second << ']'; });
}

void begin_level(TextWriter& out, const std::string& name) {
    out << '{' << (name.empty() ? "" : R"("name":)" + formats::json_string(name) + ',');
}

template <class Board>
void end_level(TextWriter& out, const Level<Board>& level, const Result* solved) {
    const bool proven = solved != nullptr && solved->status != Status::stopped;
    const std::optional<std::int64_t> par = proven ? solved->cost.value_or(solved->count) : level.par;
    if (proven ? solved->status == Status::unsolvable : level.unsolvable) {
        out << R"(,"par":null)";
    } else if (par) {
        out << R"(,"par":)" << cost_text(*par, level.board.weight_scale());
    }
    if (solved != nullptr && solved->status != Status::unsolvable) {
        out << R"(,"solution":)";
        out.json_marks(solved->solution, solved->digits);
    }
    out << '}';
    out.flush();
}

template <class Colour>
void write_tiles(TextWriter& out, const taps::Board& board, const Colour& colour) {
    const char* symbols = board.rules().colours > 2 ? "0123456789" : ".X";
    out.json_rows(board.rows(), [&](int row) {
        for (int column = 0; column < board.columns(); ++column) {
            const int value = colour(row, column);
            out << (board.at(row, column) == taps::Tile::hole ? '_' : value == taps::any_colour ? '?' : symbols[value]);
        }
    });
}

// A level has no key for lists by tile but those of a graph, so each tile becomes a button.
void write_lists(TextWriter& out, const taps::Level& level) {
    const taps::Board& board = level.board;
    const taps::Buttons& lists = *board.rules().pattern.buttons();
    std::vector<Graph::Edge> edges;
    for (int vertex = 0; level.is_graph && vertex < std::ssize(lists); ++vertex) {
        for (const int other : lists[vertex]) {
            if (vertex < other) edges.emplace_back(vertex, other);
        }
    }
    if (level.is_graph) return write_edges(out << ',', board.columns(), edges);
    out << R"(,"buttons":)";
    out.json_list(lists.size(), 0, [&](int move) {
        const bool can_tap = board.can_tap(move / board.move_columns(), move % board.move_columns());
        out.json_list(can_tap ? lists[move].size() : 0, 0, [&](std::size_t index) { out << lists[move][index]; });
    });
}

Result in_one_row(Result result) {
    const Grid marks = std::move(result.solution);
    result.solution = Grid(1, marks.rows() * marks.columns());
    for (int move = 0; move < result.solution.columns(); ++move) {
        result.solution.set(0, move, marks.at(move / marks.columns(), move % marks.columns()));
    }
    return result;
}

}  // namespace

void taps::write_level(const Sink& sink, const Level& level, const Result* solved) {
    const Board& board = level.board;
    const Rules& rules = board.rules();
    const std::string pattern = rules.pattern.text();
    TextWriter out(sink);
    begin_level(out, level.name);
    out << R"("grid":)";
    write_tiles(out, board, [&board](int row, int column) { return board.colour(row, column); });
    if (rules.colours > 2) out << R"(,"colours":)" << rules.colours;
    if (pattern.empty()) write_lists(out, level);
    if (!pattern.empty() && pattern != "plus") out << R"(,"pattern":")" << pattern << '"';
    if (rules.wrap) out << R"(,"wrap":true)";
    if (board.has_goal_picture()) {
        out << R"(,"goal":)";
        write_tiles(out, board, [&board](int row, int column) { return board.goal_colour(row, column); });
    } else if (rules.goal != Goal::white) {
        out << (rules.goal == Goal::black ? R"(,"goal":"black")" : R"(,"goal":"either")");
    }
    if (!pattern.empty() || level.is_graph) write_locks(out, board.locked());
    write_weights(out, board, pattern.empty() ? 0 : board.columns());
    if (solved == nullptr || !rules.pattern.by_tile()) return end_level(out, level, solved);
    const Result by_buttons = in_one_row(*solved);
    end_level(out, level, &by_buttons);
}

void removals::write_level(const Sink& sink, const Level& level, const Result* solved) {
    const Board& board = level.board;
    TextWriter out(sink);
    begin_level(out, level.name);
    const Graph* graph = board.graph();
    if (graph == nullptr) {
        (out << R"("grid":)").json_rows(board.rows(), [&](int row) {
            for (int column = 0; column < board.columns(); ++column) out << static_cast<char>(board.at(row, column));
        });
    } else if (const std::span<const double> places = graph->coordinates(); !places.empty()) {
        (out << R"("points":)").json_list(places.size(), graph->dimensions(), [&](std::size_t index) {
            out << fmt::to_string(places[index]);
        });
        out << R"(,"radius":)" << fmt::to_string(graph->radius());
    } else {
        write_edges(out, graph->vertices(), graph->edges());
    }
    if (board.rules().wrap) out << R"(,"wrap":true)";
    if (const auto radius = board.rules().radius) out << R"(,"radius":)" << fmt::to_string(*radius);
    const char* before = R"(,"define":{")";
    for (const auto& [letter, moves] : board.definitions()) {
        out << std::exchange(before, ",\"") << letter << "\":" << formats::json_string(moves);
    }
    if (!board.definitions().empty()) out << '}';
    write_locks(out, board.locked());
    write_weights(out, board, graph == nullptr ? board.columns() : 0);
    end_level(out, level, solved);
}

}  // namespace fewest

#include "removals/conflicts.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <stdexcept>
#include <vector>

#include "graph/strips/layout.hpp"
#include "removals/board_access.hpp"
#include "removals/moves.hpp"
#include "removals/sketch.hpp"

namespace fewest::removals {
namespace {

// Each edge is listed at both ends. This many fill 1 GB, and suffice for kings and knights on the largest board.
constexpr std::int64_t most_edge_ends = std::int64_t{1} << 28;

// An offset, with how many times each kind of piece repeats it, and repeats its opposite.
struct Heading {
    int down = 0;
    int right = 0;
    int longest = 0;
    std::array<int, 128> range{};
    std::array<int, 128> range_back{};
};

constexpr std::size_t symbol_of(Square square) noexcept { return static_cast<unsigned char>(square); }

class ConflictBuilder {
public:
    ConflictBuilder(const Board& board, graph::Meter& meter)
        : board_(&board),
          meter_(&meter),
          squares_(BoardAccess::squares(board)),
          rows_(board.rows()),
          columns_(board.columns()),
          wrap_(board.rules().wrap),
          pieces_(std::count_if(squares_.begin(), squares_.end(), is_piece)) {
        sort_steps();
        ends_ = edge_ends_at_most();
    }

    // Without a sketch, the first solution needs the graph, so no limit applies. A king has eight edges.
    [[nodiscard]] bool has_sketch() const {
        return std::max<std::int64_t>(std::ssize(squares_), ends_ / 8) > largest_area_without_sketch();
    }

    std::optional<Conflicts> build() {
        const std::int64_t entries = std::ssize(squares_) + ends_ + pieces_ * (4 + 2 * std::ssize(rides_));
        if (has_sketch() && !meter_->afford(4 * static_cast<std::uint64_t>(entries))) return std::nullopt;
        number_pieces();
        add_edges();
        for (const Heading& ride : rides_) add_lines(ride);
        if (is_cut_short_) return std::nullopt;
        graph_.index_lines();
        return Conflicts{std::move(graph_), std::move(square_of_)};
    }

private:
    // Counts the pairs of pieces at each offset, unless a rough guess is small enough already.
    [[nodiscard]] std::int64_t edge_ends_at_most() const {
        std::int64_t offsets = 0;
        for (const Heading& leap : leaps_) offsets += leap.longest;
        if (const std::int64_t guess = pieces_ * std::min(offsets, pieces_); guess <= most_edge_ends) return guess;
        std::int64_t ends = 0;
        for (const Heading& leap : leaps_) {
            for (int taken = 1; taken <= leap.longest; ++taken) {
                ends += pairs_at(taken * leap.down, taken * leap.right);
                if (ends <= most_edge_ends) continue;
                throw std::invalid_argument(
                    "found over 134 million pairs of pieces within each other's range, "
                    "expected fewer pieces, or a smaller radius or range");
            }
        }
        return ends;
    }

    static constexpr int off_board = -1;

    static Heading& heading_in(std::vector<Heading>& headings, int down, int right) {
        const auto known = std::find_if(headings.begin(), headings.end(), [&](const Heading& other) {
            return other.down == down && other.right == right;
        });
        return known != headings.end() ? *known : headings.emplace_back(Heading{down, right});
    }

    void sort_steps() {
        const MoveTable moves(*board_);
        const int covering_range = wrap_ ? std::max(rows_ * columns_, 2) : std::max({rows_, columns_, 2});
        for (const Square kind : moves.kinds()) {
            for (const Step step : moves.steps_of(kind)) {
                if (step.range < covering_range) {
                    heading_in(leaps_, step.down, step.right).range[symbol_of(kind)] = step.range;
                    heading_in(leaps_, -step.down, -step.right).range_back[symbol_of(kind)] = step.range;
                } else if (std::pair(step.down, step.right) > std::pair(0, 0)) {
                    heading_in(rides_, step.down, step.right).range[symbol_of(kind)] = step.range;
                }
            }
        }
        for (Heading& leap : leaps_) {
            leap.longest = std::max(*std::max_element(leap.range.begin(), leap.range.end()),
                                    *std::max_element(leap.range_back.begin(), leap.range_back.end()));
        }
        std::sort(leaps_.begin(), leaps_.end(), [](const Heading& a, const Heading& b) {
            return std::pair(a.down, a.right) < std::pair(b.down, b.right);
        });
        // The cover bound tries the first and the last direction, so rows and columns, the fewest lines, come there.
        const auto rank = [](const Heading& ride) {
            return std::array{ride.right == 0, ride.down != 0, ride.right < 0};
        };
        std::stable_sort(rides_.begin(), rides_.end(),
                         [&](const Heading& a, const Heading& b) { return rank(a) < rank(b); });
    }

    // As on a torus, which can only count more.
    [[nodiscard]] std::int64_t pairs_at(int down, int right) const {
        const auto in_both = [](const Square* first, const Square* second, int length) {
            int pairs = 0;
            for (int at = 0; at < length; ++at) pairs += int{is_piece(first[at])} & int{is_piece(second[at])};
            return pairs;
        };
        const int shift = (right % columns_ + columns_) % columns_;
        std::int64_t pairs = 0;
        for (int row = 0; row < rows_; ++row) {
            const Square* const here = &squares_[row * columns_];
            const Square* const there = &squares_[((row + down) % rows_ + rows_) % rows_ * columns_];
            pairs += in_both(here, there + shift, columns_ - shift) + in_both(here + columns_ - shift, there, shift);
        }
        return pairs;
    }

    // Moves a square and returns its new index.
    [[nodiscard]] int advance(int& row, int& column, int down, int right) const {
        row += down;
        column += right;
        if (row < 0 || row >= rows_ || column < 0 || column >= columns_) {
            if (!wrap_) return off_board;
            row = (row % rows_ + rows_) % rows_;
            column = (column % columns_ + columns_) % columns_;
        }
        return row * columns_ + column;
    }

    bool must_end(std::int64_t work) {
        is_cut_short_ = meter_->spend(work) && has_sketch();
        return is_cut_short_;
    }

    void number_pieces() {
        graph_.points.reserve(pieces_);
        square_of_.reserve(pieces_);
        vertex_at_.reserve(squares_.size());
        for (int row = 0, square = 0; row < rows_ && !must_end(columns_); ++row) {
            vertex_at_.resize(square + columns_, -1);
            for (int column = 0; column < columns_; ++column, ++square) {
                if (!is_piece(squares_[square])) continue;
                vertex_at_[square] = static_cast<int>(graph_.points.size());
                square_of_.push_back(square);
                graph_.points.push_back({static_cast<std::int16_t>(row), static_cast<std::int16_t>(column)});
                if (!board_->weights().empty()) graph_.weights.push_back(board_->weights()[square]);
            }
        }
    }

    void add_edges() {
        graph_.edges.reserve(pieces_, ends_);
        std::size_t offsets = 0;
        for (const Heading& leap : leaps_) offsets += leap.longest;
        // Rides of limited range can share a square with a leap, and on a narrow torus any two steps can.
        const bool may_repeat = wrap_ || offsets > leaps_.size();
        std::vector<int> found(offsets + 1);
        for (const graph::Point point : graph_.points) {
            if (must_end(static_cast<std::int64_t>(offsets))) return;
            const int square = point.row * columns_ + point.column;
            const std::size_t piece = symbol_of(squares_[square]);
            int* end = found.data();
            for (const Heading& leap : leaps_) {
                int row = point.row;
                int column = point.column;
                for (int taken = 1; taken <= leap.longest; ++taken) {
                    const int there = advance(row, column, leap.down, leap.right);
                    if (there == off_board || there == square || squares_[there] == Square::wall) break;
                    const int range = std::max(leap.range[piece], leap.range_back[symbol_of(squares_[there])]);
                    *end = vertex_at_[there];
                    end += int{taken <= range} & int{*end >= 0};
                }
            }
            if (may_repeat) {
                std::sort(found.data(), end);
                end = std::unique(found.data(), end);
            }
            graph_.edges.append({found.data(), end});
        }
    }

    // A line starts after a wall or an edge. On a torus, the squares left over lie on closed loops.
    void add_lines(const Heading& ride) {
        std::vector<char> walked(squares_.size(), 0);
        graph::Vertices holders;
        graph::Vertices bystanders;
        const auto walk_from = [&](int row, int column) {
            holders.clear();
            bystanders.clear();
            for (int square = row * columns_ + column;
                 square != off_board && squares_[square] != Square::wall && walked[square] == 0;
                 square = advance(row, column, ride.down, ride.right)) {
                walked[square] = 1;
                if (!is_piece(squares_[square])) continue;
                (ride.range[symbol_of(squares_[square])] > 0 ? holders : bystanders).push_back(vertex_at_[square]);
            }
            graph_.add_line(holders, bystanders);
            return !must_end(std::ssize(holders) + std::ssize(bystanders));
        };
        const auto starts_line = [&](int row, int column) {
            const int before = advance(row, column, -ride.down, -ride.right);
            return before == off_board || squares_[before] == Square::wall;
        };
        for (const bool loops : {false, true}) {
            for (int row = 0; row < rows_ && (wrap_ || !loops) && !is_cut_short_; ++row) {
                for (int column = 0; column < columns_; ++column) {
                    if (walked[row * columns_ + column] != 0 || !(loops || starts_line(row, column))) continue;
                    if (!walk_from(row, column)) return;
                }
            }
        }
    }

    const Board* board_;
    graph::Meter* meter_;
    std::span<const Square> squares_;
    int rows_;
    int columns_;
    bool wrap_;
    std::int64_t pieces_;
    std::int64_t ends_ = 0;
    std::vector<Heading> leaps_;
    std::vector<Heading> rides_;
    std::vector<int> vertex_at_;
    std::vector<int> square_of_;
    graph::Graph graph_;
    bool is_cut_short_ = false;
};

// Positions are numbered along their lattice, so that neighbours lie close in memory and greedy sets are good.
Conflicts conflicts_of_graph(const Graph& given, std::span<const std::int32_t> weights) {
    Conflicts conflicts{{}, graph::all_vertices(given.vertices())};
    if (given.dimensions() > 0) {
        const double mean_degree = 2.0 * static_cast<double>(given.edges().size()) / std::max(given.vertices(), 1);
        const auto points =
            graph::points_of_positions(given.dimensions(), given.coordinates(), given.radius(), mean_degree);
        conflicts.squares = graph::in_reading_order(points);
        for (const int square : conflicts.squares) conflicts.graph.points.push_back(points[square]);
    }
    std::vector<int> vertex_at(conflicts.squares.size());
    for (int vertex = 0; vertex < given.vertices(); ++vertex) {
        vertex_at[conflicts.squares[vertex]] = vertex;
        if (!weights.empty()) conflicts.graph.weights.push_back(weights[conflicts.squares[vertex]]);
    }
    conflicts.graph.edges = graph::Lists::gather(given.vertices(), [&](auto put) {
        for (const auto& [low, high] : given.edges()) {
            put(vertex_at[low], vertex_at[high]);
            put(vertex_at[high], vertex_at[low]);
        }
    });
    return conflicts;
}

// Takes out the locked pieces and all that conflict with them. The graph means nothing once the meter has stopped.
void settle_locks(const Grid& locked, Conflicts& conflicts, graph::Meter& meter) {
    const graph::Graph& whole = conflicts.graph;
    const auto is_locked = [&](int vertex) {
        return locked.at(conflicts.squares[vertex] / locked.columns(), conflicts.squares[vertex] % locked.columns());
    };
    std::vector<char> is_evicted(whole.size(), 0);
    const auto evict = [&](std::span<const int> vertices) {
        for (const int vertex : vertices) is_evicted[vertex] = 1;
    };
    graph::Marks sides_seen(whole.sides.size());
    for (int vertex = 0; vertex < whole.size(); ++vertex) {
        if (!is_locked(vertex)) continue;
        evict(whole.edges[vertex]);
        for (const int side : whole.sides_of(vertex)) {
            if (!sides_seen.add(side)) continue;
            evict(whole.holders(side / 2));
            if (graph::Graph::is_holding(side)) evict(whole.bystanders(side / 2));
        }
    }
    graph::Vertices free;
    std::vector<int> squares;
    for (int vertex = 0; vertex < whole.size(); ++vertex) {
        if (is_locked(vertex)) continue;
        (is_evicted[vertex] != 0 ? conflicts.evicted : squares).push_back(conflicts.squares[vertex]);
        if (is_evicted[vertex] == 0) free.push_back(vertex);
    }
    conflicts.graph = graph::Subgraphs(whole).induced_by(free, meter);
    conflicts.squares = std::move(squares);
}

// For the steps that no limit may cut short.
struct Unlimited {
    const Options options{.memory_limit = std::numeric_limits<std::uint64_t>::max()};
    Watch watch{options};
    graph::Meter meter{watch};
};

}  // namespace

std::optional<Conflicts> conflicts_of(const Board& board, graph::Meter& meter) {
    std::optional<Conflicts> conflicts = board.graph() != nullptr ? conflicts_of_graph(*board.graph(), board.weights())
                                                                  : ConflictBuilder(board, meter).build();
    if (!conflicts || board.locked().empty()) return conflicts;
    if (!needs_sketch(board)) {
        Unlimited unlimited;
        settle_locks(board.locked(), *conflicts, unlimited.meter);
        return conflicts;
    }
    if (meter.afford(8 * static_cast<std::uint64_t>(conflicts->graph.extent())))
        settle_locks(board.locked(), *conflicts, meter);
    if (meter.stopped()) conflicts.reset();
    return conflicts;
}

graph::Graph conflicts_of(const Board& board) {
    Unlimited unlimited;
    std::optional<Conflicts> conflicts = conflicts_of(board, unlimited.meter);
    return conflicts ? std::move(conflicts->graph) : graph::Graph();
}

bool needs_sketch(const Board& board) {
    // A board has fewer edges than the square of its area.
    const std::int64_t area = std::ssize(BoardAccess::squares(board));
    if (board.graph() != nullptr || area * area <= largest_area_without_sketch()) return false;
    Unlimited unlimited;
    return ConflictBuilder(board, unlimited.meter).has_sketch();
}

}  // namespace fewest::removals

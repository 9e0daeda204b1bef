#include "removals/conflicts.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "removals/board_access.hpp"
#include "removals/moves.hpp"

namespace fewest::removals {
namespace {

struct Offset {
    int down;
    int right;
};

class ConflictBuilder {
public:
    explicit ConflictBuilder(const Board& board)
        : squares_(BoardAccess::squares(board)),
          rows_(board.rows()),
          columns_(board.columns()),
          wrap_(board.rules().wrap),
          vertex_at_(squares_.size(), -1) {}

    graph::Graph build() {
        number_pieces();
        add_edges();
        // The cover bound tries the first and the last direction, so the fewest lines should come there.
        const bool has_straight = present(Square::queen) || present(Square::rook);
        if (has_straight) add_lines({0, 1}, slides_straight);
        if (present(Square::queen) || present(Square::bishop)) {
            add_lines({1, 1}, slides_diagonally);
            add_lines({1, -1}, slides_diagonally);
        }
        if (has_straight) add_lines({1, 0}, slides_straight);
        graph_.index_lines();
        return std::move(graph_);
    }

private:
    static constexpr int off_board = -1;

    [[nodiscard]] bool present(Square kind) const { return present_[static_cast<unsigned char>(kind)]; }

    // Moves a square by at most two in each direction and returns its new index.
    [[nodiscard]] int advance(int& row, int& column, Offset offset) const {
        row += offset.down;
        column += offset.right;
        if (row < 0 || row >= rows_ || column < 0 || column >= columns_) {
            if (!wrap_) return off_board;
            row = (row + 2 * rows_) % rows_;
            column = (column + 2 * columns_) % columns_;
        }
        return row * columns_ + column;
    }

    void number_pieces() {
        graph_.points.reserve(std::count_if(squares_.begin(), squares_.end(), is_piece));
        for (int row = 0, square = 0; row < rows_; ++row) {
            for (int column = 0; column < columns_; ++column, ++square) {
                present_[static_cast<unsigned char>(squares_[square])] = true;
                if (!is_piece(squares_[square])) continue;
                vertex_at_[square] = static_cast<int>(graph_.points.size());
                graph_.points.push_back({static_cast<std::int16_t>(row), static_cast<std::int16_t>(column)});
            }
        }
    }

    // For one offset, the kinds that attack the square there, and those there that attack back.
    struct Step {
        Offset offset;
        std::array<bool, 128> attacks{};
        std::array<bool, 128> attacks_back{};
    };

    [[nodiscard]] std::vector<Step> steps_in_use() const {
        std::vector<Step> steps;
        for (int down = -2; down <= 2; ++down) {
            for (int right = -2; right <= 2; ++right) {
                Step step{{down, right}};
                bool in_use = false;
                for (const Square kind : {Square::king, Square::knight, Square::pawn_up, Square::pawn_down}) {
                    const auto index = static_cast<unsigned char>(kind);
                    step.attacks[index] = steps_to(kind, down, right);
                    step.attacks_back[index] = steps_to(kind, -down, -right);
                    in_use = in_use || (present(kind) && (step.attacks[index] || step.attacks_back[index]));
                }
                if (in_use) steps.push_back(step);
            }
        }
        return steps;
    }

    void add_edges() {
        const std::vector<Step> steps = steps_in_use();
        graph_.edges.reserve(graph_.points.size(), graph_.points.size() * std::min<std::size_t>(steps.size(), 8));
        std::array<int, 16> found{};
        for (const graph::Point point : graph_.points) {
            const int square = point.row * columns_ + point.column;
            const Square piece = squares_[square];
            int* end = found.data();
            for (const Step& step : steps) {
                int row = point.row;
                int column = point.column;
                const int there = advance(row, column, step.offset);
                if (there == off_board || there == square) continue;
                const bool conflict = step.attacks[static_cast<unsigned char>(piece)] ||
                                      step.attacks_back[static_cast<unsigned char>(squares_[there])];
                *end = vertex_at_[there];
                end += static_cast<int>(conflict && *end >= 0);
            }
            if (wrap_) {  // On a narrow torus several steps reach one square.
                std::sort(found.data(), end);
                end = std::unique(found.data(), end);
            }
            graph_.edges.append({found.data(), end});
        }
    }

    // A line starts after a wall or an edge. On a torus, the squares left over lie on closed loops.
    void add_lines(Offset direction, bool (*slides)(Square)) {
        std::vector<char> walked(squares_.size(), 0);
        graph::Vertices holders;
        graph::Vertices bystanders;
        const auto walk_from = [&](int row, int column) {
            holders.clear();
            bystanders.clear();
            for (int square = row * columns_ + column;
                 square != off_board && squares_[square] != Square::wall && walked[square] == 0;
                 square = advance(row, column, direction)) {
                walked[square] = 1;
                if (vertex_at_[square] < 0) continue;
                (slides(squares_[square]) ? holders : bystanders).push_back(vertex_at_[square]);
            }
            graph_.add_line(holders, bystanders);
        };
        const auto starts_line = [&](int row, int column) {
            const int before = advance(row, column, {-direction.down, -direction.right});
            return before == off_board || squares_[before] == Square::wall;
        };
        for (const bool loops : {false, true}) {
            for (int row = 0; row < rows_ && (wrap_ || !loops); ++row) {
                for (int column = 0; column < columns_; ++column) {
                    if (walked[row * columns_ + column] == 0 && (loops || starts_line(row, column))) {
                        walk_from(row, column);
                    }
                }
            }
        }
    }

    std::span<const Square> squares_;
    int rows_;
    int columns_;
    bool wrap_;
    std::vector<int> vertex_at_;
    std::array<bool, 128> present_{};
    graph::Graph graph_;
};

}  // namespace

graph::Graph conflicts_of(const Board& board) { return ConflictBuilder(board).build(); }

}  // namespace fewest::removals

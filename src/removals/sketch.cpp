#include "removals/sketch.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "core/grid_access.hpp"
#include "removals/board_access.hpp"
#include "removals/moves.hpp"

namespace fewest::removals {
namespace {

class Sketcher {
public:
    explicit Sketcher(const Board& board)
        : board_(&board), squares_(BoardAccess::squares(board)), moves_(board), marks_(squares_.size(), 0) {
        for (const Square kind : moves_.kinds()) shapes_[static_cast<unsigned char>(kind)] = clique_shape(kind);
    }

    Sketch run() {
        Sketch sketch{Grid(board_->rows(), board_->columns())};
        for_each_mark(board_->locked(), [&](int square) {
            keep_if_free(square / board_->columns(), square % board_->columns(), square);
        });
        // A rider shuts out whole lines, so the others go first.
        for_each_piece([&](int row, int column, int square) {
            if (shape_at(square).front().range == 1) keep_if_free(row, column, square);
            if ((marks_[square] & covered) == 0) sketch.cost_bound += cover_from(row, column, square);
        });
        for_each_piece([&](int row, int column, int square) {
            if (shape_at(square).front().range > 1) keep_if_free(row, column, square);
            if ((marks_[square] & kept) != 0) return;
            GridAccess::row(sketch.removed, row)[column / 64] |= std::uint64_t{1} << (column % 64);
            sketch.cost += weight_at(*board_, square);
        });
        return sketch;
    }

private:
    static constexpr std::uint8_t kept = 1;
    static constexpr std::uint8_t attacked = 2;
    static constexpr std::uint8_t covered = 4;

    // Steps on whose squares all pieces of this kind conflict with each other: one endless ride, or some leaps.
    [[nodiscard]] std::vector<Step> clique_shape(Square kind) const {
        std::vector<Step> steps(moves_.steps_of(kind).begin(), moves_.steps_of(kind).end());
        const auto rank = [](Step step) {
            return std::array{-step.range, step.down * step.down + step.right * step.right, step.down, -step.right};
        };
        for (Step& step : steps) {
            if (std::pair(step.down, step.right) < std::pair(0, 0)) step = {-step.down, -step.right, step.range};
            if (step.range != endless) step.range = 1;
        }
        std::sort(steps.begin(), steps.end(), [&](Step a, Step b) { return rank(a) < rank(b); });
        std::vector<Step> shape{steps.front()};
        for (const Step step : steps) {
            const auto conflicts = [&](Step member) {
                return std::any_of(steps.begin(), steps.end(), [&](Step other) {
                    const int sign = std::pair(step.down, step.right) < std::pair(member.down, member.right) ? -1 : 1;
                    return sign * other.down == step.down - member.down &&
                           sign * other.right == step.right - member.right;
                });
            };
            if (shape.front().range == 1 && std::all_of(shape.begin(), shape.end(), conflicts)) shape.push_back(step);
        }
        return shape;
    }

    [[nodiscard]] const std::vector<Step>& shape_at(int square) const {
        return shapes_[static_cast<unsigned char>(squares_[square])];
    }

    template <class Visit>
    void for_each_piece(Visit visit) const {
        for (int row = 0, square = 0; row < board_->rows(); ++row) {
            for (int column = 0; column < board_->columns(); ++column, ++square) {
                if (is_piece(squares_[square])) visit(row, column, square);
            }
        }
    }

    // Visits the squares that the steps reach, ignoring other pieces, while `visit` returns true.
    template <class Visit>
    bool walk(int from_row, int from_column, std::span<const Step> steps, Visit visit) const {
        const int rows = board_->rows();
        const int columns = board_->columns();
        for (const Step step : steps) {
            for (int taken = 0, row = from_row, column = from_column; taken < step.range; ++taken) {
                row += step.down;
                column += step.right;
                if (row < 0 || row >= rows || column < 0 || column >= columns) {
                    if (!board_->rules().wrap) break;
                    row = (row % rows + rows) % rows;
                    column = (column % columns + columns) % columns;
                }
                if (squares_[row * columns + column] == Square::wall || (row == from_row && column == from_column))
                    break;
                if (!visit(row * columns + column)) return false;
            }
        }
        return true;
    }

    void keep_if_free(int row, int column, int square) {
        if ((marks_[square] & (attacked | kept)) != 0) return;
        const auto steps = moves_.steps_of(squares_[square]);
        if (!walk(row, column, steps, [&](int there) { return (marks_[there] & kept) == 0; })) return;
        marks_[square] |= kept;
        walk(row, column, steps, [&](int there) { return (marks_[there] |= attacked) != 0; });
    }

    // Of a clique, all but the heaviest must go. Returns what they cost.
    std::int64_t cover_from(int row, int column, int square) {
        std::int64_t total = weight_at(*board_, square);
        std::int64_t heaviest = total;
        marks_[square] |= covered;
        walk(row, column, shape_at(square), [&](int there) {
            const bool moves_alike =
                board_->rules().radius ? is_piece(squares_[there]) : squares_[there] == squares_[square];
            if (!moves_alike || (marks_[there] & covered) != 0) return true;
            marks_[there] |= covered;
            total += weight_at(*board_, there);
            heaviest = std::max<std::int64_t>(heaviest, weight_at(*board_, there));
            return true;
        });
        return total - heaviest;
    }

    const Board* board_;
    std::span<const Square> squares_;
    MoveTable moves_;
    std::vector<std::uint8_t> marks_;
    std::array<std::vector<Step>, 128> shapes_;
};

}  // namespace

Sketch sketch_of(const Board& board) { return Sketcher(board).run(); }

}  // namespace fewest::removals

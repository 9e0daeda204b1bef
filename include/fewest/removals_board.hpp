// A chess board and its rules, or a graph of conflicts.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <fewest/graph.hpp>
#include <fewest/grid.hpp>
#include <fewest/weights.hpp>

namespace fewest::removals {

/// What stands on a square. Each value is the symbol of its text form, so a fairy piece is `Square{'A'}`.
enum class Square : char {
    empty = '.',
    king = 'K',
    queen = 'Q',
    rook = 'R',
    bishop = 'B',
    knight = 'N',
    pawn_up = 'P',    ///< Attacks diagonally towards row 0.
    pawn_down = 'p',  ///< Attacks diagonally away from row 0.
    wall = '#',       ///< Stops sliding pieces; knights jump it.
};

struct Rules {
    /// Whether the board is a torus.
    bool wrap = false;
    /// From 1 to 10: every piece attacks all within radius * (1 + 1e-9), in place of its moves. Nothing blocks.
    std::optional<double> radius = std::nullopt;

    friend bool operator==(const Rules&, const Rules&) = default;
};

/// Pieces and the rules that they move by. Squares off the board throw std::out_of_range.
class Board {
public:
    /// One empty square.
    Board();
    /// All empty. Throws std::invalid_argument for a side below 1 or above 4,096, or a radius out of range.
    Board(int rows, int columns, Rules rules = {});
    /// One row with a king for each vertex, of which two conflict just if an edge joins them.
    /// `set` and `define` then throw std::invalid_argument.
    explicit Board(Graph graph);
    Board(const Board&) = default;
    Board& operator=(const Board&) = default;
    /// Moving leaves a board with no squares behind.
    Board(Board&& other) noexcept;
    Board& operator=(Board&& other) noexcept;
    ~Board() = default;

    [[nodiscard]] int rows() const noexcept { return rows_; }
    [[nodiscard]] int columns() const noexcept { return columns_; }
    [[nodiscard]] const Rules& rules() const noexcept { return rules_; }
    /// Null unless the board was made from a graph.
    [[nodiscard]] const Graph* graph() const noexcept { return graph_ ? &*graph_ : nullptr; }

    [[nodiscard]] Square at(int row, int column) const;
    /// Throws std::invalid_argument for a value that `Square` does not name and that is not defined.
    void set(int row, int column, Square square);

    /// Gives a capital other than `E` its moves in Betza notation, such as "QN", "NN" or "R2".
    /// Throws std::invalid_argument, naming what it cannot take.
    void define(char letter, const std::string& moves);
    [[nodiscard]] const std::map<char, std::string>& definitions() const noexcept;

    /// What it costs to remove the piece on each square, row by row; none makes the board unweighted again.
    /// Throws std::invalid_argument unless each is from 0 to `most_weight`.
    void set_weights(std::vector<std::int32_t> weights, WeightScale scale = {});
    [[nodiscard]] std::span<const std::int32_t> weights() const noexcept { return weights_; }
    [[nodiscard]] const WeightScale& weight_scale() const noexcept { return weight_scale_; }

    /// Marks the pieces that must stay. A lock goes when `set` takes its piece away.
    /// Throws std::invalid_argument for a grid that is neither empty nor of this size, or a mark where no piece stands.
    void set_locked(Grid locked);
    /// Empty if no piece is locked.
    [[nodiscard]] const Grid& locked() const noexcept;

    friend bool operator==(const Board& left, const Board& right) noexcept;

private:
    friend struct BoardAccess;
    int rows_;
    int columns_;
    Rules rules_;
    std::vector<Square> squares_;
    std::vector<std::int32_t> weights_;
    std::shared_ptr<const std::map<char, std::string>> definitions_;
    WeightScale weight_scale_;
    std::optional<Graph> graph_;
    std::shared_ptr<const Grid> locked_;
};

}  // namespace fewest::removals

// Seeded chess boards, and a brute force that plays by the real rules, with blocking.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fewest/removals.hpp>

#include "core/random.hpp"

namespace fewest::removals::boards {

/// The fairy pieces of the tests. `range_of` has their moves, written out apart from the library's table.
inline void define_fairies(Board& board) {
    for (const auto& [letter, moves] :
         {std::pair{'A', "QN"}, {'S', "NN"}, {'C', "CZ"}, {'T', "R2F"}, {'U', "N2DD"}, {'V', "HGA"}}) {
        board.define(letter, moves);
    }
}

/// Each square is drawn from `symbols`, so repeats and dots set the mix and the fill.
inline Board drawn(int rows, int columns, std::string_view symbols, std::uint64_t seed, bool wrap = false) {
    Random random(seed);
    Board board(rows, columns, {wrap});
    if (symbols.find_first_of("ASCTUV") != std::string_view::npos) define_fairies(board);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            board.set(row, column, static_cast<Square>(symbols[random.below(static_cast<int>(symbols.size()))]));
        }
    }
    return board;
}

inline std::string text_of(const Board& board) {
    std::string text;
    for (int row = 0; row < board.rows(); ++row) {
        if (row > 0) text += '/';
        for (int column = 0; column < board.columns(); ++column) text += static_cast<char>(board.at(row, column));
    }
    return text;
}

/// Transposed, or else mirrored.
inline Board moved(const Board& board, bool transposed) {
    Board image(transposed ? board.columns() : board.rows(), transposed ? board.rows() : board.columns(),
                board.rules());
    for (int row = 0; row < image.rows(); ++row) {
        for (int column = 0; column < image.columns(); ++column) {
            image.set(row, column, transposed ? board.at(column, row) : board.at(row, board.columns() - 1 - column));
        }
    }
    return image;
}

using Place = std::pair<int, int>;

inline std::vector<Place> pieces_of(const Board& board) {
    std::vector<Place> pieces;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            const Square square = board.at(row, column);
            if (square != Square::empty && square != Square::wall) pieces.emplace_back(row, column);
        }
    }
    return pieces;
}

/// How many times the piece repeats this step.
inline int range_of(const Board& board, char piece, int down, int right) {
    const int any = board.rows() * board.columns();
    const int squared = down * down + right * right;
    if (const auto radius = board.rules().radius) return static_cast<int>(squared > 0 && squared <= *radius * *radius);
    switch (piece) {
        case 'K': return static_cast<int>(squared == 1 || squared == 2);
        case 'Q': return squared == 1 || squared == 2 ? any : 0;
        case 'R': return squared == 1 ? any : 0;
        case 'B': return squared == 2 ? any : 0;
        case 'N': return static_cast<int>(squared == 5);
        case 'A': return squared == 1 || squared == 2 ? any : static_cast<int>(squared == 5);
        case 'S': return squared == 5 ? any : 0;
        case 'C': return static_cast<int>(squared == 10 || squared == 13);
        case 'T': return squared == 1 ? 2 : static_cast<int>(squared == 2);
        case 'U': return squared == 5 ? 2 : squared == 4 ? any : 0;
        case 'V': return static_cast<int>(squared == 9 || squared == 18 || squared == 8);
        default: return static_cast<int>(squared == 2 && down == (piece == 'P' ? -1 : 1));
    }
}

inline Grid plain_attacks(const Board& board, Place from) {
    Grid hit(board.rows(), board.columns());
    const char piece = static_cast<char>(board.at(from.first, from.second));
    for (int heading = 0; heading < 49; ++heading) {
        const int down = heading / 7 - 3;
        const int right = heading % 7 - 3;
        for (int steps = 1, range = range_of(board, piece, down, right); steps <= range; ++steps) {
            int row = from.first + steps * down;
            int column = from.second + steps * right;
            if (board.rules().wrap) {
                row = (row + 3 * steps * board.rows()) % board.rows();
                column = (column + 3 * steps * board.columns()) % board.columns();
            }
            if (row < 0 || column < 0 || row >= board.rows() || column >= board.columns()) break;
            if (board.at(row, column) == Square::empty) continue;
            if (board.at(row, column) != Square::wall && Place(row, column) != from) hit.set(row, column);
            break;
        }
    }
    return hit;
}

inline bool is_peaceful_without(Board board, const Grid& removed) {
    for (const Place& piece : pieces_of(board)) {
        if (removed.at(piece.first, piece.second)) board.set(piece.first, piece.second, Square::empty);
    }
    for (const Place& piece : pieces_of(board)) {
        if (plain_attacks(board, piece).count() > 0) return false;
    }
    return true;
}

inline Grid marked(const Board& board, const std::vector<Place>& pieces, unsigned subset) {
    Grid grid(board.rows(), board.columns());
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        grid.set(pieces[index].first, pieces[index].second, ((subset >> index) & 1U) != 0);
    }
    return grid;
}

inline std::int64_t cost_of(const Board& board, const Grid& removed) {
    std::int64_t cost = 0;
    for (const auto& [row, column] : pieces_of(board)) {
        if (removed.at(row, column))
            cost += board.weights().empty() ? 1 : board.weights()[row * board.columns() + column];
    }
    return cost;
}

/// Tries every subset of the pieces, and counts the solutions by their cost.
inline std::map<std::int64_t, int> plain_costs(const Board& board) {
    const std::vector<Place> pieces = pieces_of(board);
    std::map<std::int64_t, int> costs;
    for (unsigned subset = 1U << pieces.size(); subset-- > 0;) {
        const Grid removed = marked(board, pieces, subset);
        const std::int64_t cost = cost_of(board, removed);
        if ((costs.empty() || cost <= costs.begin()->first + 3) && is_peaceful_without(board, removed)) ++costs[cost];
    }
    return costs;
}

inline std::int64_t plain_minimum(const Board& board) { return plain_costs(board).begin()->first; }

inline void weigh(Board& board, int lightest, int heaviest, Random& random, int factor = 1) {
    std::vector<std::int32_t> weights(board.rows() * board.columns());
    for (std::int32_t& weight : weights) weight = factor * (lightest + random.below(heaviest - lightest + 1));
    board.set_weights(weights);
}

/// At most nine pieces under any mix of the torus, walls, fairy pieces, a radius and weights.
inline Board under_any_rules(Random& random) {
    Rules rules{.wrap = random.below(3) == 0};
    if (random.below(4) == 0) rules.radius = 1 + random.below(28) / 10.0;
    const int rows = 1 + random.below(7);
    Board board(rows, 1 + random.below(7), rules);
    define_fairies(board);
    const std::string_view kinds = std::array{"KQRBNPpASCTUV###", "ST#", "UUC#", "K", "RN#"}[random.below(5)];
    for (int left = 3 + random.below(7); left > 0; --left) {
        const int row = random.below(board.rows());
        const int column = random.below(board.columns());
        board.set(row, column, static_cast<Square>(kinds[random.below(static_cast<int>(kinds.size()))]));
    }
    const int kind = random.below(6);
    if (kind < 3) weigh(board, 1, 3, random, 1 + kind);
    if (kind == 3) weigh(board, 999'998, 1'000'000, random);
    return board;
}

}  // namespace fewest::removals::boards

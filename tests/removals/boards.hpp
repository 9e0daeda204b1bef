// Seeded chess boards, and a brute force that plays by the real rules, with blocking.
#pragma once

#include <bit>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fewest/removals.hpp>

#include "core/random.hpp"

namespace fewest::removals::boards {

/// Each square is drawn from `symbols`, so repeats and dots set the mix and the fill.
inline Board drawn(int rows, int columns, std::string_view symbols, std::uint64_t seed, bool wrap = false) {
    Random random(seed);
    Board board(rows, columns, {wrap});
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

inline bool may_head(char piece, int down, int right) {
    const int far = std::max(std::abs(down), std::abs(right));
    const int near = std::min(std::abs(down), std::abs(right));
    if (piece == 'N') return far == 2 && near == 1;
    if (piece == 'P' || piece == 'p') return near == 1 && far == 1 && down == (piece == 'P' ? -1 : 1);
    return far == 1 && (piece != 'R' || near == 0) && (piece != 'B' || near == 1);
}

inline Grid plain_attacks(const Board& board, Place from) {
    Grid hit(board.rows(), board.columns());
    const char piece = static_cast<char>(board.at(from.first, from.second));
    const int range = piece == 'Q' || piece == 'R' || piece == 'B' ? board.rows() * board.columns() : 1;
    for (int heading = 0; heading < 25; ++heading) {
        const int down = heading / 5 - 2;
        const int right = heading % 5 - 2;
        for (int steps = 1; steps <= range && may_head(piece, down, right); ++steps) {
            int row = from.first + steps * down;
            int column = from.second + steps * right;
            if (board.rules().wrap) {
                row = (row + 2 * steps * board.rows()) % board.rows();
                column = (column + 2 * steps * board.columns()) % board.columns();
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

/// Tries every subset of the pieces.
inline int plain_minimum(const Board& board) {
    const std::vector<Place> pieces = pieces_of(board);
    int fewest = static_cast<int>(pieces.size());
    for (unsigned subset = 1U << pieces.size(); subset-- > 0;) {
        if (std::popcount(subset) < fewest && is_peaceful_without(board, marked(board, pieces, subset))) {
            fewest = std::popcount(subset);
        }
    }
    return fewest;
}

}  // namespace fewest::removals::boards

#include "contest_textbook.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

namespace textbook {
namespace {

struct Piece {
    int row;
    int column;
    char kind;
};

std::vector<Piece> pieces_of(const Rows& board) {
    std::vector<Piece> pieces;
    for (int row = 0; row < std::ssize(board); ++row) {
        for (int column = 0; column < std::ssize(board[row]); ++column) {
            if (board[row][column] != 'E') pieces.push_back({row, column, board[row][column]});
        }
    }
    return pieces;
}

// Blocking can be ignored: a blocked slider attacks its blocker instead.
bool attacks(const Piece& from, const Piece& to) {
    const int down = std::abs(from.row - to.row);
    const int across = std::abs(from.column - to.column);
    if (from.kind == 'K') return std::max(down, across) == 1;
    if (from.kind == 'N') return down * across == 2;
    return (from.kind != 'B' && down * across == 0) || (from.kind != 'R' && down == across);
}

template <class IsPeaceful>
int fewest_left_out(int pieces, const IsPeaceful& is_peaceful) {
    int most = 0;
    for (unsigned kept = 0; kept < 1U << pieces; ++kept) {
        if (is_peaceful(kept)) most = std::max(most, std::popcount(kept));
    }
    return pieces - most;
}

}  // namespace

int taps_by_tiles(const Rows& board) {
    const int rows = static_cast<int>(board.size());
    const int columns = static_cast<int>(board[0].size());
    std::array<std::array<bool, 18>, 18> start{};  // with a margin, so that a tap needs no bounds check
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) start[row + 1][column + 1] = board[row][column] == 'X';
    }
    int fewest = -1;
    for (int first = 0; first < 1 << columns; ++first) {
        auto black = start;
        int taps = 0;
        for (int row = 1; row <= rows; ++row) {
            for (int column = 1; column <= columns; ++column) {
                if (row == 1 ? (first >> (column - 1)) % 2 == 0 : !black[row - 1][column]) continue;
                ++taps;
                for (bool* tile : {&black[row][column], &black[row - 1][column], &black[row + 1][column],
                                   &black[row][column - 1], &black[row][column + 1]}) {
                    *tile = !*tile;
                }
            }
        }
        const bool cleared = std::count(&black[rows][1], &black[rows][columns + 1], true) == 0;
        if (cleared && (fewest < 0 || taps < fewest)) fewest = taps;
    }
    return fewest;
}

int taps_by_masks(const Rows& board) {
    const unsigned all = (1U << board[0].size()) - 1;
    std::vector<unsigned> black;
    for (const std::string& row : board) {
        black.push_back(0);
        for (const char tile : row) black.back() = black.back() * 2 + (tile == 'X' ? 1 : 0);
    }
    const auto chase = [&](unsigned taps, const auto& visit) {
        unsigned above = 0;
        for (const unsigned row : black) {
            visit(taps);
            above = std::exchange(taps, (row ^ above ^ taps ^ taps << 1U ^ taps >> 1U) & all);
        }
        return taps;
    };
    int fewest = -1;
    for (unsigned first = 0; first <= all; ++first) {
        if (chase(first, [](unsigned /*taps*/) {}) != 0) continue;
        int count = 0;
        chase(first, [&](unsigned taps) { count += std::popcount(taps); });
        if (fewest < 0 || count < fewest) fewest = count;
    }
    return fewest;
}

int removals_by_squares(const Rows& board) {
    const std::vector<Piece> pieces = pieces_of(board);
    return fewest_left_out(static_cast<int>(pieces.size()), [&](unsigned kept) {
        for (std::size_t from = 0; from < pieces.size(); ++from) {
            for (std::size_t to = 0; to < pieces.size() && (kept >> from) % 2 == 1; ++to) {
                if (to != from && (kept >> to) % 2 == 1 && attacks(pieces[from], pieces[to])) return false;
            }
        }
        return true;
    });
}

int removals_by_masks(const Rows& board) {
    const std::vector<Piece> pieces = pieces_of(board);
    std::vector<unsigned> attacked(pieces.size());
    for (std::size_t from = 0; from < pieces.size(); ++from) {
        for (std::size_t to = 0; to < pieces.size(); ++to) {
            if (to != from && attacks(pieces[from], pieces[to])) attacked[from] |= 1U << to;
        }
    }
    return fewest_left_out(static_cast<int>(pieces.size()), [&](unsigned kept) {
        for (unsigned rest = kept; rest != 0; rest &= rest - 1) {
            if ((attacked[std::countr_zero(rest)] & kept) != 0) return false;
        }
        return true;
    });
}

}  // namespace textbook

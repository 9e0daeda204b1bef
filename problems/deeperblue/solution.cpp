// Pieces that would attack on an empty board cannot both stay: whatever stood between them would be attacked instead.
// So the pieces that stay are a largest independent set, found by keeping or removing each in turn.
#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Piece {
    char kind;
    int row;
    int column;
};

using Set = std::bitset<15>;

bool attacks(const Piece& piece, const Piece& target) {
    const int down = std::abs(piece.row - target.row);
    const int across = std::abs(piece.column - target.column);
    if (down + across == 0) return false;
    if (piece.kind == 'K') return std::max(down, across) == 1;
    if (piece.kind == 'N') return down * across == 2;
    return (piece.kind != 'B' && down * across == 0) || (piece.kind != 'R' && down == across);
}

std::vector<Set> conflicts_of(const std::vector<Piece>& pieces) {
    std::vector<Set> conflicts(pieces.size());
    for (std::size_t one = 0; one < pieces.size(); ++one) {
        for (std::size_t other = 0; other < pieces.size(); ++other) {
            if (attacks(pieces[one], pieces[other])) conflicts[one][other] = conflicts[other][one] = true;
        }
    }
    return conflicts;
}

int most_kept(const std::vector<Set>& conflicts, Set left) {
    if (left.none()) return 0;
    const auto degree = [&](std::size_t piece) { return (conflicts[piece] & left).count(); };
    std::size_t chosen = 0;
    for (std::size_t piece = 0; piece < conflicts.size(); ++piece) {
        if (!left[chosen] || (left[piece] && degree(piece) > degree(chosen))) chosen = piece;
    }
    left.reset(chosen);
    const int with_it = 1 + most_kept(conflicts, left & ~conflicts[chosen]);
    if (degree(chosen) == 0) return with_it;
    return std::max(with_it, most_kept(conflicts, left));
}

}  // namespace

int main() {
    std::string word;
    for (int columns = 0, rows = 0; std::cin >> word >> columns >> rows; std::cin >> word) {
        std::vector<Piece> pieces;
        for (int square = 0; square < rows * columns; ++square) {
            char kind = 0;
            std::cin >> kind;
            if (kind != 'E') pieces.push_back({kind, square / columns, square % columns});
        }
        const int kept = most_kept(conflicts_of(pieces), Set((1U << pieces.size()) - 1));
        std::cout << "Minimum Number of Pieces to be removed: " << pieces.size() - kept << '\n';
    }
}

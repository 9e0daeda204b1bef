// The taps in the first row force all others, since only the tile below can still turn a black one. Try each choice.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <optional>
#include <vector>

namespace {

std::optional<int> fewest_taps(const std::vector<unsigned>& board, int columns) {
    const unsigned whole_row = (1U << columns) - 1;
    std::optional<int> fewest;
    for (unsigned first_row = 0; first_row <= whole_row; ++first_row) {
        unsigned above = 0;
        unsigned taps = first_row;
        int count = 0;
        for (const unsigned row : board) {
            count += static_cast<int>(std::bitset<16>(taps).count());
            const unsigned still_black = (row ^ above ^ taps ^ (taps << 1U) ^ (taps >> 1U)) & whole_row;
            above = taps;
            taps = still_black;
        }
        if (taps == 0) fewest = std::min(count, fewest.value_or(count));
    }
    return fewest;
}

}  // namespace

int main() {
    for (int rows = 0, columns = 0; std::cin >> rows >> columns && rows > 0;) {
        std::vector<unsigned> board(rows);
        for (unsigned& row : board) {
            for (int column = 0; column < columns; ++column) {
                char tile = 0;
                std::cin >> tile;
                if (tile == 'X') row |= 1U << column;
            }
        }
        if (const std::optional<int> taps = fewest_taps(board, columns)) {
            std::cout << "You have to tap " << *taps << " tiles.\n";
        } else {
            std::cout << "Damaged billboard.\n";
        }
    }
}

// The squares of a small board that are not empty, found eight at a time, since most of a contest board is empty.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "graph/word_search.hpp"
#include "removals/board_access.hpp"

namespace fewest::removals {

inline constexpr int small_side = 16;

struct Occupant {
    std::uint8_t row;
    std::uint8_t column;
    Square kind;
};

class Occupants {
public:
    /// Neither side may pass `small_side`.
    explicit Occupants(const Board& board) noexcept {
        const std::span<const Square> squares = BoardAccess::squares(board);
        // Multiplying by this divides any square's number exactly.
        const unsigned reciprocal = 65535U / static_cast<unsigned>(std::max(board.columns(), 1)) + 1;
        const auto columns = static_cast<unsigned>(board.columns());
        Occupant* end = all_.data();
        for (std::size_t first = 0; first < squares.size(); first += graph::word_bits) {
            graph::for_each_bit(marks_of(squares.subspan(first)), [&](int offset) {
                const auto square = static_cast<unsigned>(first) + offset;
                const unsigned row = square * reciprocal >> 16U;
                *end++ = {static_cast<std::uint8_t>(row), static_cast<std::uint8_t>(square - row * columns),
                          squares[square]};
            });
        }
        size_ = static_cast<std::size_t>(end - all_.data());
    }

    /// In reading order.
    [[nodiscard]] std::span<const Occupant> all() const noexcept { return {all_.data(), size_}; }

private:
    // A bit for each of the first 64 squares. Symbols are ASCII, so adding 127 carries into no other byte.
    static graph::Word marks_of(std::span<const Square> squares) noexcept {
        constexpr graph::Word ones = 0x0101010101010101U;
        const std::size_t size = std::min<std::size_t>(squares.size(), graph::word_bits);
        graph::Word marks = 0;
        std::size_t at = 0;
        for (; std::endian::native == std::endian::little && at + 8 <= size; at += 8) {
            graph::Word eight = 0;
            std::memcpy(&eight, &squares[at], 8);
            const graph::Word differ =
                (((eight ^ ones * static_cast<unsigned char>(Square::empty)) + 127 * ones) >> 7U) & ones;
            marks |= (differ * 0x0102040810204080U >> 56U) << at;
        }
        for (; at < size; ++at) marks |= static_cast<graph::Word>(squares[at] != Square::empty) << at;
        return marks;
    }

    std::array<Occupant, std::size_t{small_side} * small_side> all_;
    std::size_t size_;
};

}  // namespace fewest::removals
